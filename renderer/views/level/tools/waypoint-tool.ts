import { select } from "../../../model/document/index.ts";
import { setLink } from "../../../model/level/edits.ts";
import { editableShapes, editLevel } from "../../../model/level/level-file.ts";
import { distance, distanceToSegment } from "../../../model/world/canvas/geometry.ts";
import { INK } from "../../../model/world/canvas/palette.ts";
import { drawEmphasis } from "../../../model/world/draw-level.ts";
import { linksOf, ofType, outlineOf } from "../../../model/world/objects/shapes.ts";
import { nearest } from "../board/hit-test.ts";
import { selectedIn } from "../board/selection.ts";
import type { Pointer, Tool } from "../board/types.ts";
import { drawLanding, faceOf, place } from "./adding.ts";
import { setFields } from "./handles.ts";

/** The chain goes on from the selected waypoint, so it follows undo too. */
export function waypointTool(path: string): Tool {
  const waypoints = () => ofType(editableShapes(path), "waypoint");
  const under = ({ place, snapped, px }: Pointer) =>
    nearest(waypoints(), ({ at }) => Math.min(distance(at, place), distance(at, snapped)), 10 * px);

  function chainEnd() {
    const [id, ...others] = selectedIn(path);
    return others.length === 0 ? waypoints().find((waypoint) => waypoint.id === id) : undefined;
  }

  function endChain(): boolean {
    if (!chainEnd()) return false;
    select(path, []);
    return true;
  }

  return {
    ...faceOf("waypoint"),
    hint: () =>
      chainEnd()
        ? "Click to add a linked waypoint, or click another to link to it. Esc ends the chain."
        : "Click to start a chain, or click a waypoint to go on from it. Right-click a link to remove it.",
    cancel: endChain,
    finish: endChain,
    rightClick({ place, px }) {
      const link = nearest(linksOf(waypoints()), ({ segment }) => distanceToSegment(place, segment), 6 * px);
      if (!link || link.segment.some((end) => distance(end, place) < 10 * px)) return false;
      editLevel(path, "Unlink", (level) => setLink(level, ...link.ids, false));
      return true;
    },
    press(pointer, gesture) {
      const from = chainEnd();
      const existing = under(pointer);
      const id = existing?.id ?? place(path, "waypoint", { at: pointer.snapped }, gesture);
      const label = existing ? "Link waypoints" : "Add waypoint";
      if (from) editLevel(path, label, (level) => setLink(level, from.id, id, true), gesture);
      select(path, [id]);
      return { move: ({ snapped }) => setFields(path, id, "Move waypoint", { at: snapped }, gesture) };
    },
    draw(pen, pointer) {
      if (!pointer) return;
      const [from, to] = [chainEnd(), under(pointer)];
      if (from) pen.line([from.at, to?.at ?? pointer.snapped], { stroke: INK.waypoint, width: 1.5, dash: [5, 4] });
      if (to) drawEmphasis(pen, outlineOf(to), INK.waypoint);
      else drawLanding(pen, pointer);
    },
  };
}
