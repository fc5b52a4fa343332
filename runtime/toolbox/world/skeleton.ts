import type { Level } from "../../../schemas/formats/level.ts";

/** Bodies remember places in the level's lists, such as a waypoint or how far along a route they are. */
export function skeletonOf({ objects = [] }: Level): unknown {
  return objects.flatMap((object): unknown => {
    if (object.type === "wall" || object.type === "door" || object.type === "platform") return [];
    return object.type === "route" || object.type === "tiles" ? object : [[object.id, object.type]];
  });
}
