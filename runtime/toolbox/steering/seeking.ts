import { atSpeed, speedParam as speed, targetParam as target } from "../../../schemas/catalogue/shared-params.ts";
import type { Status } from "../../../schemas/program/instructions.ts";
import type { Operand } from "../../agents/elements.ts";
import { distance, length, type Vector } from "../../maths/plane.ts";
import { type Run, rememberAim, rest, type SteeringNode, speedOf, want } from "./asking.ts";
import { predictedPlace, velocityTowards } from "./calculations.ts";
import { isCrowdedOut } from "./crowding.ts";
import { defineSteeringNode, steering, weight } from "./definition.ts";
import { arrivalVelocity, moverOf } from "./movers.ts";
import { showAim, showForce } from "./showing.ts";
import { entityFor, placeFor, placeInWords, placeParams } from "./targets.ts";
import { makeRoomToTurn, TURNING_MEMORY } from "./turning-room.ts";

const metres = { type: "number", unit: "m", min: 0 } as const;
const within = {
  ...metres,
  label: "Succeeds within",
  description: "With none, it never ends.",
  optional: true,
} as const;
const range = { ...metres, label: "Only within", description: "With none, at any distance.", optional: true } as const;
const prediction = { type: "number", label: "Looks ahead up to", unit: "s", min: 0, default: 3 } as const;

const velocity: Vector = { x: 0.5, y: 0.5 };
const ahead: Vector = { x: 0.5, y: 0.5 };

type Metres = Operand<"number"> | undefined;

function headFor(run: Run, node: SteeringNode, aim: Readonly<Vector>, speed: number): void {
  rememberAim(run, node, aim);
  velocityTowards(run.body, aim, speed, velocity);
  makeRoomToTurn(run, node, aim, velocity);
  want(run, node, velocity, distance(run.body, aim));
}

function reached(run: Run, gap: number, within: Metres): Status {
  return within && gap <= run.number(within) ? "success" : "running";
}

function runFrom(run: Run, node: SteeringNode, aim: Readonly<Vector>, speed: number, gap: number, range: Metres) {
  rememberAim(run, node, aim);
  velocityTowards(run.body, aim, -speed, velocity);
  // Right on top of the threat, any way will do.
  if (velocity.x === 0 && velocity.y === 0) velocity.x = speed;
  if (!range || gap <= run.number(range)) want(run, node, velocity);
  else {
    rest(run, node);
    if (run.isExplaining) run.explain(node, `the threat is ${gap.toFixed(1)} m away, beyond its range`);
  }
}

export const seek = defineSteeringNode({
  ...steering,
  type: "seek",
  label: "Seek",
  icon: "move-right",
  description: "Heads straight for a place without slowing down, so it overshoots. Fails if its target is gone.",
  params: { ...placeParams, speed, within, weight },
  memory: TURNING_MEMORY,
  caption: (words) => atSpeed(`Seek ${placeInWords(words)}`, words.speed),
  tick(run, node) {
    const pace = speedOf(run, node.params.speed);
    const place = placeFor(run, node);
    if (!place) return "failure";
    const gap = distance(run.body, place);
    headFor(run, node, place, pace);
    return reached(run, gap, node.params.within);
  },
  show: showAim,
});

export const flee = defineSteeringNode({
  ...steering,
  type: "flee",
  label: "Flee",
  icon: "move-left",
  neverSucceeds: true,
  description: "Heads straight away from a place, for as long as this runs. Fails if its target is gone.",
  params: { ...placeParams, speed, range, weight },
  caption: (words) => atSpeed(`Flee from ${placeInWords(words)}`, words.speed),
  tick(run, node) {
    const pace = speedOf(run, node.params.speed);
    const place = placeFor(run, node);
    if (!place) return "failure";
    runFrom(run, node, place, pace, distance(run.body, place), node.params.range);
    return "running";
  },
  show: showAim,
});

export const arrive = defineSteeringNode({
  ...steering,
  type: "arrive",
  label: "Arrive",
  icon: "map-pin-check",
  description:
    "Heads for a place and brakes in time to stop on it. Succeeds once it has stopped there; a plane, which cannot stop, as it passes. Fails if its target is gone.",
  params: { ...placeParams, speed, within: { ...metres, label: "Arrives within", default: 1 }, weight },
  memory: TURNING_MEMORY,
  caption: (words) => atSpeed(`Stop at ${placeInWords(words)}`, words.speed),
  tick(run, node) {
    const { body } = run;
    const pace = speedOf(run, node.params.speed);
    const within = run.number(node.params.within);
    const place = placeFor(run, node);
    if (!place) return "failure";
    const gap = distance(body, place);
    rememberAim(run, node, place);
    arrivalVelocity(body, place, pace, 0, velocity);
    if (gap > within) makeRoomToTurn(run, node, place, velocity);
    else settle(body, place, velocity);
    want(run, node, velocity, gap);
    return hasArrived(run, gap, within) ? "success" : "running";
  },
  show: showAim,
});

/** Near enough to `place`, a body does not push others aside for the rest of the way, nor a car go round again. */
export function settle(body: Run["body"], place: Readonly<Vector>, wanted: Vector): void {
  const hasPassed = moverOf(body).stopsOncePast && wanted.x * body.vx + wanted.y * body.vy < 0;
  if (hasPassed || isCrowdedOut(body, place)) wanted.x = wanted.y = 0;
}

export function hasArrived({ body }: Run, gap: number, within: number): boolean {
  const { restingSpeed } = moverOf(body);
  if (restingSpeed === Infinity) return gap <= within + body.radius;
  return gap <= Math.max(within, 0.01) && length(body.vx, body.vy) < restingSpeed;
}

export const pursue = defineSteeringNode({
  ...steering,
  type: "pursue",
  label: "Pursue",
  icon: "locate-fixed",
  description: "Heads for where a target will be by the time it gets there. Fails if the target is gone.",
  params: { target, prediction, speed, within, weight },
  memory: TURNING_MEMORY,
  caption: (words) => atSpeed(`Cut off ${placeInWords(words)}`, words.speed),
  tick(run, node) {
    const { params } = node;
    const quarry = entityFor(run, node, params.target);
    if (!quarry) return "failure";
    const pace = speedOf(run, params.speed);
    headFor(run, node, predictedPlace(run.body, quarry, 1 / (pace || 1), run.number(params.prediction), ahead), pace);
    return reached(run, distance(run.body, quarry), params.within);
  },
  show: showAim,
});

export const evade = defineSteeringNode({
  ...steering,
  type: "evade",
  label: "Evade",
  icon: "rabbit",
  neverSucceeds: true,
  description: "Heads away from where a target is about to be, for as long as this runs. Fails if the target is gone.",
  params: { target, prediction: { ...prediction, default: 1 }, speed, range, weight },
  caption: (words) => atSpeed(`Evade ${placeInWords(words)}`, words.speed),
  tick(run, node) {
    const { params } = node;
    const threat = entityFor(run, node, params.target);
    if (!threat) return "failure";
    const pace = speedOf(run, params.speed);
    const gap = distance(run.body, threat);
    const theirs = length(threat.vx, threat.vy);
    // A prediction that reached past this body would send it running at the threat.
    const seconds = Math.min(run.number(params.prediction), gap / (pace + theirs || 1));
    runFrom(run, node, predictedPlace(run.body, threat, 1 / (pace || 1), seconds, ahead), pace, gap, params.range);
    return "running";
  },
  show: showAim,
});

export const matchVelocity = defineSteeringNode({
  ...steering,
  type: "match-velocity",
  label: "Match velocity",
  icon: "chevrons-right",
  neverSucceeds: true,
  description: "Moves the same way as a target, and as fast, for as long as this runs. Fails if the target is gone.",
  params: { target, weight },
  caption: (words) => `Keep pace with ${placeInWords(words)}`,
  tick(run, node) {
    const leader = entityFor(run, node, node.params.target);
    if (!leader) return "failure";
    velocity.x = leader.vx;
    velocity.y = leader.vy;
    want(run, node, velocity);
    return "running";
  },
  show: (run, node, working) => showForce(run, node, working),
});
