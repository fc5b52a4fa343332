import type { LoadedNode } from "../../agents/definition.ts";
import type { Tone, Working } from "../../agents/working.ts";
import { length, type Vector } from "../../maths/plane.ts";
import { AIM_X, AIM_Y, FORCE_X, FORCE_Y, IS_OVERRULED, type Run } from "./asking.ts";
import { moverOf } from "./movers.ts";

/** An arrow is as long as the way that its force alone would take the body in this many seconds. */
const ARROW_SECONDS = 1;

export function forceOf(run: Run, node: LoadedNode): Vector {
  return { x: run.get(node, FORCE_X), y: run.get(node, FORCE_Y) };
}

export function aimOf(run: Run, node: LoadedNode): Vector {
  return { x: run.get(node, AIM_X), y: run.get(node, AIM_Y) };
}

export function drawForce({ body }: Run, working: Working, force: Vector, label: string, tone: Tone): void {
  working.arrow(body, { x: body.x + force.x * ARROW_SECONDS, y: body.y + force.y * ARROW_SECONDS }, { tone, label });
}

export function forceRow({ body }: Run, label: string, { x, y }: Vector) {
  const value = length(x, y);
  return { label, value, unit: "m/s", bar: value / moverOf(body).topSpeed(body) };
}

export function showForce(run: Run, node: LoadedNode, working: Working, tone: Tone = "good"): void {
  const isOverruled = run.get(node, IS_OVERRULED) !== 0;
  const force = forceOf(run, node);
  drawForce(run, working, force, node.name, isOverruled ? "muted" : tone);
  working.row({ ...forceRow(run, "Force", force), marked: isOverruled ? "overruled" : undefined });
}

/** The force, and the place that it steers by. */
export function showAim(run: Run, node: LoadedNode, working: Working): void {
  const aim = aimOf(run, node);
  working.line([run.body, aim], { tone: "muted", dashed: true });
  working.point(aim, { tone: "goal" });
  showForce(run, node, working);
  working.row({ label: "Distance", value: length(aim.x - run.body.x, aim.y - run.body.y), unit: "m" });
}
