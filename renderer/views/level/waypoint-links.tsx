import { Unlink } from "lucide-react";
import type { Level } from "../../../schemas/formats/level.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { changeLink, setLink } from "../../model/level/edits.ts";
import { editLevel } from "../../model/level/level-file.ts";
import { type Link, linksOf, ofType, type Shape, shapesOf } from "../../model/world/objects/shapes.ts";
import { Field, IconButton, NumberField, Section, Select } from "../../ui/index.ts";
import { BoardEntry } from "./board/board-entry.tsx";

const DIRECTIONS = [
  { value: "both", label: "Both ways" },
  { value: "out", label: "Only from here" },
  { value: "in", label: "Only to here" },
] as const;

type Direction = (typeof DIRECTIONS)[number]["value"];

function LinkEntry({ path, id, other, link }: { path: string; id: string; other: Shape<"waypoint">; link: Link }) {
  const name = nameOfObject(other);
  const direction: Direction = !link.oneWay ? "both" : link.ids[0] === id ? "out" : "in";
  function change(to: Direction, cost: number): void {
    const ends: Link["ids"] = to === "both" ? link.ids : to === "out" ? [id, other.id] : [other.id, id];
    editLevel(path, "Change link", (draft) => changeLink(draft, ...ends, to !== "both", cost));
  }
  const unlink = () => editLevel(path, "Unlink", (draft) => setLink(draft, id, other.id, false));
  return (
    <>
      <ul className="board-list">
        <li>
          <BoardEntry path={path} id={other.id}>
            {name}
          </BoardEntry>
          <IconButton small icon={Unlink} label={`Unlink ${name}`} onClick={unlink} />
        </li>
      </ul>
      <Field label="Leads">
        <Select
          label={`Direction of the link with ${name}`}
          value={direction}
          options={DIRECTIONS}
          onChange={(to) => change(to, link.cost)}
        />
      </Field>
      <Field label="Cost" hint="A factor on its length, for Go to.">
        <NumberField
          label={`Cost of the link with ${name}`}
          value={link.cost}
          validate={(cost) => (cost > 0 ? undefined : "Enter a number above 0.")}
          onCommit={(cost) => change(direction, cost)}
        />
      </Field>
    </>
  );
}

export function WaypointLinks({ path, level, id }: { path: string; level: Level; id: string }) {
  const waypoints = ofType(shapesOf(level), "waypoint").filter((other) => other.id !== id);
  const links = linksOf(shapesOf(level)).filter(({ ids }) => ids.includes(id));
  const linkWith = (other: Shape) => links.find(({ ids }) => ids.includes(other.id));
  const options = waypoints
    .filter((other) => !linkWith(other))
    .map((other) => ({ value: other.id, label: nameOfObject(other) }));
  if (waypoints.length === 0) return null;
  return (
    <Section title="Links">
      {waypoints.map((other) => {
        const link = linkWith(other);
        return link && <LinkEntry key={other.id} {...{ path, id, other, link }} />;
      })}
      {options.length > 0 && (
        <div className="row">
          <Select
            label="Link to"
            placeholder="Link to…"
            value={undefined}
            options={options}
            onChange={(other) => editLevel(path, "Link", (draft) => setLink(draft, id, other, true))}
          />
        </div>
      )}
    </Section>
  );
}
