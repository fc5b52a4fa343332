import { Unlink } from "lucide-react";
import type { Level } from "../../schemas/formats/level.ts";
import { type LevelObject, levelObjectSchema } from "../../schemas/formats/level-objects.ts";
import { nameOfObject } from "../../schemas/level-names.ts";
import { openTab, pathOfName, setField, useDocuments } from "../document/index.ts";
import { Button, Field, IconButton, Messages, SchemaForm, Section, Select, TextField } from "../ui/index.ts";
import { linksOf, ofType, shapesOf } from "../world/shapes.ts";
import { BoardEntry } from "./board/board-entry.tsx";
import { useProblemsOf } from "./board/problems.ts";
import { SelectionActions } from "./board/selection-actions.tsx";
import { findObject, setLink } from "./edits.ts";
import { editLevel } from "./level-file.ts";
import { OBJECT_TYPES } from "./object-types.ts";
import { renameObject } from "./rename.ts";
import { RouteActions } from "./route-actions.tsx";

interface Props {
  path: string;
  level: Level;
  object: LevelObject;
}

function Links({ path, level, object: { id } }: Props) {
  const waypoints = ofType(shapesOf(level), "waypoint").filter((other) => other.id !== id);
  const linked = new Set(linksOf(shapesOf(level)).flatMap(({ ids }) => (ids.includes(id) ? ids : [])));
  const options = waypoints
    .filter((other) => !linked.has(other.id))
    .map((other) => ({ value: other.id, label: nameOfObject(other) }));
  const link = (other: string, on: boolean) =>
    editLevel(path, on ? "Link" : "Unlink", (draft) => setLink(draft, id, other, on));
  if (waypoints.length === 0) return null;
  return (
    <Section title="Links">
      <ul className="board-list">
        {waypoints
          .filter((other) => linked.has(other.id))
          .map((other) => (
            <li key={other.id}>
              <BoardEntry path={path} id={other.id}>
                {nameOfObject(other)}
              </BoardEntry>
              <IconButton
                small
                icon={Unlink}
                label={`Unlink ${nameOfObject(other)}`}
                onClick={() => link(other.id, false)}
              />
            </li>
          ))}
      </ul>
      {options.length > 0 && (
        <div className="row">
          <Select
            label="Link to"
            placeholder="Link to…"
            value={undefined}
            options={options}
            onChange={(other) => link(other, true)}
          />
        </div>
      )}
    </Section>
  );
}

export function EditFormationButton({ name }: { name: string }) {
  const path = useDocuments((state) => pathOfName(state, "formation", name));
  return path && <Button onClick={() => openTab(path)}>Edit the formation</Button>;
}

/** Fields that mean nothing with the object's other settings. */
function idleFields(object: LevelObject): string[] {
  if (object.type !== "zone" || object.effect === "slope") return [];
  return object.effect === "heal" ? ["heading"] : ["heading", "strength"];
}

export function ObjectInspector({ path, level, object }: Props) {
  const { id } = object;
  const change = (key: string, value: unknown, title: string) =>
    editLevel(path, `Change ${title.toLowerCase()}`, (draft) => setField(findObject(draft, id) ?? {}, key, value));
  const others = { ...level, objects: level.objects?.filter((other) => other !== object) };
  return (
    <>
      <Section title={OBJECT_TYPES[object.type].label} actions={<SelectionActions />}>
        <Messages problems={useProblemsOf(path, id)} />
        <Field label="Name" hint="What behaviours call it.">
          <TextField
            label="Name"
            value={object.name ?? ""}
            placeholder={id}
            onCommit={(name) => renameObject(path, object, name || undefined)}
          />
        </Field>
        <SchemaForm
          schema={levelObjectSchema}
          value={object}
          level={others}
          omit={["name", ...idleFields(object)]}
          onChange={change}
        />
        <div className="board-buttons">
          {object.type === "route" && <RouteActions path={path} route={object} />}
          {object.type === "formation" && <EditFormationButton name={object.formation} />}
        </div>
      </Section>
      {object.type === "waypoint" && <Links {...{ path, level, object }} />}
    </>
  );
}
