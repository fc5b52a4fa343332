import { targetParam } from "../../../schemas/catalogue/shared-params.ts";
import type { Status } from "../../../schemas/program/instructions.ts";
import type { LoadedNode } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import type { Working } from "../../agents/working.ts";
import { atan2, cos, sin } from "../../maths/elementary.ts";
import { distance, length, wrapDegrees } from "../../maths/plane.ts";
import { look, type Run, STEERING_MEMORY, type SteeringNode } from "./asking.ts";
import { defineSteeringNode, steering, weight } from "./definition.ts";
import { entityFor, placeFor, placeInWords, placeParams } from "./targets.ts";

const HEADING = STEERING_MEMORY;
/** Any slower, in m/s, and its direction is only noise. */
const STANDING = 0.2;

const within = {
  type: "number",
  label: "Succeeds within",
  unit: "°",
  min: 0,
  description: "With none, it never ends.",
  optional: true,
} as const;

function turnTo(run: Run, node: SteeringNode, heading: number, within: Operand<"number"> | undefined): Status {
  run.set(node, HEADING, heading);
  look(run, node, heading);
  return within && Math.abs(wrapDegrees(heading - run.body.heading)) <= run.number(within) ? "success" : "running";
}

function show(run: Run, node: LoadedNode, working: Working): void {
  const { body } = run;
  const heading = run.get(node, HEADING);
  const tip = { x: body.x + 6 * body.radius * cos(heading), y: body.y + 6 * body.radius * sin(heading) };
  const left = Math.abs(wrapDegrees(heading - body.heading));
  working.arrow(body, tip, { tone: "plain", dashed: true, label: node.name });
  working.row({ label: "Left to turn", value: left, unit: "°", bar: left / 180 });
}

const turning = { ...steering, memory: STEERING_MEMORY + 1, show } as const;

export const align = defineSteeringNode({
  ...turning,
  type: "align",
  label: "Align",
  icon: "compass",
  description: "Turns the shorter way to a heading, or to the heading of a target. Fails if that target is gone.",
  params: {
    target: targetParam,
    heading: { type: "number", label: "Or heading", unit: "°", description: "0 is right, 90 is up.", optional: true },
    within,
    weight,
  },
  caption: (words) => (words.heading && !words.target ? `Turn to ${words.heading}` : `Turn as ${placeInWords(words)}`),
  tick(run, node) {
    const { target, heading, within } = node.params;
    const wanted = heading && !target ? run.number(heading) : entityFor(run, node, target)?.heading;
    return wanted === undefined ? "failure" : turnTo(run, node, wanted, within);
  },
});

export const face = defineSteeringNode({
  ...turning,
  type: "face",
  label: "Face",
  icon: "eye",
  description: "Turns to look at a place, whichever way it moves. Fails if its target is gone.",
  params: { ...placeParams, within, weight },
  caption: (words) => `Face ${placeInWords(words)}`,
  tick(run, node) {
    const { body } = run;
    const place = placeFor(run, node);
    if (!place) return "failure";
    const heading = distance(body, place) === 0 ? body.heading : atan2(place.y - body.y, place.x - body.x);
    return turnTo(run, node, heading, node.params.within);
  },
});

export const lookAhead = defineSteeringNode({
  ...turning,
  type: "look-ahead",
  label: "Look ahead",
  icon: "navigation-2",
  neverSucceeds: true,
  description: "Turns to face the way that it moves, for as long as this runs.",
  params: { weight },
  caption: () => "Face the way it goes",
  tick(run, node) {
    const { vx, vy, heading } = run.body;
    return turnTo(run, node, length(vx, vy) < STANDING ? heading : atan2(vy, vx), undefined);
  },
});
