import type { Point } from "../../../schemas/formats/values.ts";
import type { AgentView } from "../../../simulator/stage/frame.ts";
import { add } from "./canvas/geometry.ts";
import { INK } from "./canvas/palette.ts";
import type { Pen } from "./canvas/pen.ts";
import { conePath } from "./draw-working.ts";

export const OVERLAYS = {
  state: "State labels",
  figures: "Laps and fuel in labels",
  incidents: "Hits, deaths and crashes",
  sight: "Sight cones",
  weapon: "Weapon range",
  path: "Path",
  steering: "Steering",
  working: "Working of running nodes",
  slots: "Formation slots",
  trail: "Trail",
} as const;

export type Overlay = keyof typeof OVERLAYS;

export function drawSight(pen: Pen, { x, y, heading, sight }: AgentView): void {
  if (!sight) return;
  const cone = conePath([x, y], heading, sight.degrees, sight.range);
  pen.path(cone, { fill: sight.degrees < 360 ? "#ffd1661a" : "#ffd16609", stroke: "#ffd16650" });
}

export function drawWeaponRange(pen: Pen, { x, y, weaponRange = 0 }: AgentView): void {
  if (weaponRange > 0) pen.circle([x, y], weaponRange, { stroke: INK.error, alpha: 0.5, dash: [3, 5] });
}

export function drawPath(pen: Pen, { x, y, path = [] }: AgentView): void {
  const goal = path.at(-1);
  if (!goal) return;
  pen.line([[x, y], ...path], { stroke: INK.good, width: 1.5, dash: [4, 4], alpha: 0.85 });
  pen.circle(goal, 3 * pen.px, { fill: INK.good });
}

/** As long as the speed that a third of a second of it would add, within what fits beside a body. */
export function drawSteering(pen: Pen, { x, y, steering }: AgentView): void {
  const size = steering ? Math.hypot(...steering) : 0;
  if (!steering || size < 0.05) return;
  const factor = Math.min(1 / 3, (60 * pen.px) / size);
  pen.arrow([x, y], add([x, y], [steering[0] * factor, steering[1] * factor]), { stroke: INK.route, width: 1.5 });
}

/** Fades towards its oldest end. */
export function drawTrail(pen: Pen, trail: readonly Point[], agent: AgentView): void {
  const points: Point[] = [...trail, [agent.x, agent.y]];
  const stretch = Math.ceil(points.length / 5);
  for (let part = 0; part < 5; part++) {
    const line = points.slice(part * stretch, (part + 1) * stretch + 1);
    pen.line(line, { stroke: agent.colour, width: 1.5, alpha: 0.12 * (part + 1), cap: "butt" });
  }
}
