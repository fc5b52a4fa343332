import type { Point } from "../../../schemas/formats/values.ts";
import { markedSolid, soundsSolid } from "../maps/meaning.ts";
import type { Entry } from "../reading/entry.ts";
import type { Layout } from "./layout.ts";
import { layersOf, propertiesOf } from "./parts.ts";

/** A layer, with what it has from the groups that it is in. */
export interface Layer {
  type: string | undefined;
  entry: Entry;
  name: string;
  /** Its name after those of its groups, as in "Cave/Walls". */
  path: string;
  offset: Point;
  /** What a property says, if any does. That outweighs the tiles' own say, which outweighs the name. */
  marked: boolean | undefined;
  soundsSolid: boolean;
}

export function allLayers(holder: Entry, layout: Layout, group?: Layer): Layer[] {
  return layersOf(holder).flatMap(({ type, layer: entry }) => {
    const name = entry.text("name") ?? "";
    const [groupX, groupY] = group?.offset ?? [0, 0];
    const [x, y] = layout.fromScreen([entry.number("offsetx") ?? 0, entry.number("offsety") ?? 0]);
    const layer: Layer = {
      type,
      entry,
      name,
      path: group ? `${group.path}/${name}` : name,
      offset: [groupX + x, groupY + y],
      marked: markedSolid(propertiesOf(entry)) ?? group?.marked,
      soundsSolid: soundsSolid(name, entry.text("class")) || !!group?.soundsSolid,
    };
    return [layer, ...(type === "group" ? allLayers(entry, layout, layer) : [])];
  });
}
