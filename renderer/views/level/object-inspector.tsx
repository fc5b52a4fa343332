import type { Level } from "../../../schemas/formats/level.ts";
import { type LevelObject, levelObjectSchema } from "../../../schemas/formats/level-objects.ts";
import { openTab, pathOfName, setField, useDocuments } from "../../model/document/index.ts";
import { findObject } from "../../model/level/edits.ts";
import { editLevel } from "../../model/level/level-file.ts";
import { OBJECT_TYPES } from "../../model/level/object-types.ts";
import { objectNameFault, renameObject } from "../../model/level/rename.ts";
import { SchemaForm } from "../../ui/forms/schema-form.tsx";
import { Button, Field, Messages, Section, TextField } from "../../ui/index.ts";
import { useProblemsOf } from "./board/problems.ts";
import { SelectionActions } from "./board/selection-actions.tsx";
import { RouteActions } from "./route-actions.tsx";
import { WaypointLinks } from "./waypoint-links.tsx";

interface Props {
  path: string;
  level: Level;
  object: LevelObject;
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

function tagsIn(text: string): string[] | undefined {
  const tags = new Set(text.split(",").flatMap((tag) => tag.trim() || []));
  return tags.size > 0 ? [...tags] : undefined;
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
            validate={(name) => objectNameFault(path, object, name || undefined)}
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
        {object.type === "waypoint" && (
          <Field label="Tags" hint="For Pick point and influence maps. Put commas between them.">
            <TextField
              label="Tags"
              value={object.tags?.join(", ") ?? ""}
              onCommit={(text) => change("tags", tagsIn(text), "Tags")}
            />
          </Field>
        )}
        <div className="board-buttons">
          {object.type === "route" && <RouteActions path={path} route={object} />}
          {object.type === "formation" && <EditFormationButton name={object.formation} />}
        </div>
      </Section>
      {object.type === "waypoint" && <WaypointLinks {...{ path, level, id }} />}
    </>
  );
}
