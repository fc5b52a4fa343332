// Short moves that need no way to be found.
import { atSpeed, speedParam, targetParam } from "../../schemas/catalogue/shared-params.ts";
import type { ParamWords } from "../../schemas/catalogue/specs.ts";
import { Condition, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { Vector } from "./vector.ts";
import {
  aboutWorld,
  ask,
  character,
  degreesBetween,
  failBecause,
  headingTo,
  isClear,
  itself,
  moveTo,
  type Presence,
  placeOf,
  speedOf,
  targetOf,
} from "./world.ts";

const move = { ...character, category: "movement" } as const;

const DIRECTIONS = {
  ahead: "Ahead",
  back: "Back",
  towards: "Towards a target",
  away: "Away from a target",
  "side-left": "To its own left",
  "side-right": "To its own right",
  left: "Left on the level",
  right: "Right on the level",
} as const;

type Direction = keyof typeof DIRECTIONS;

const placeParam = {
  type: "point",
  label: "Point or entity",
  description: "With none, the player.",
  optional: true,
} as const;

function directionParams(usual: Direction) {
  const choices = Object.keys(DIRECTIONS) as Direction[];
  return {
    direction: { type: "choice", label: "Direction", choices, choiceLabels: DIRECTIONS, default: usual },
    target: { ...placeParam, onlyWith: ["direction", "towards", "away"] },
  } as const;
}

type Directed = Node<ReturnType<typeof directionParams>>;

function directionInWords({ direction = "", target = "the player" }: ParamWords): string {
  if (direction === "towards" || direction === "away")
    return `${direction === "away" ? "away from" : direction} ${target}`;
  return direction.replace("side-", "to its ");
}

function headingOf(code: Builder, node: Directed, body: Presence): Value {
  const { direction, target } = node.params;
  if (direction === "left" || direction === "right") return Value.of(direction === "left" ? 180 : 0);
  const isAimed = direction === "towards" || direction === "away";
  const from = isAimed ? headingTo(body, placeOf(code, node, target)) : body.heading;
  const turn = { ahead: 0, towards: 0, back: 180, away: 180, "side-left": 90, "side-right": -90 }[direction];
  return code.keep(code.apply("turn", [0, from.plus(turn)]));
}

/**
 * A platformer that stands on the ground goes along it, or it would lose the part of its speed that points at a target on
 * another platform. One that `mayDive` keeps a heading downwards, as a flier must from its perch.
 */
function alongGround(code: Builder, node: Directed, heading: Value, mayDive: boolean): Value {
  const { direction } = node.params;
  if (node.body !== "platformer" || (direction !== "towards" && direction !== "away")) return heading;
  const isLevelled = ask(code, "on ground").isTrue.and(Condition.of(mayDive).and(heading.isUnder(0)).not);
  return code.keep(isLevelled.choose(code.apply("abs", [heading]).isOver(90).choose(180, 0), heading));
}

const keepsFacing = (direction: Direction) => direction === "back" || direction.startsWith("side");

export const walk = defineRule({
  ...move,
  type: "walk",
  label: "Walk",
  icon: "footprints",
  description:
    "Walks straight on, whatever lies there, and succeeds after its time. Going back or to its side, it keeps facing the same way.",
  params: {
    ...directionParams("ahead"),
    speed: speedParam,
    seconds: {
      type: "number",
      label: "For",
      description: "With none, it never ends.",
      unit: "s",
      min: 0,
      optional: true,
    },
  },
  memory: { started: "number", seconds: "number" },
  caption: (words) =>
    `${atSpeed(`Walk ${directionInWords(words)}`, words.speed)}${words.seconds ? ` for ${words.seconds}` : ""}`,
  enter(code, { memory, params }) {
    code.set(memory.started, code.clock);
    code.set(memory.seconds, params.seconds ?? Infinity);
  },
  lower(code, node) {
    const { direction, speed } = node.params;
    code.if(code.hasPassed(node.memory.started, node.memory.seconds), () => code.answer("success"));
    const body = itself(code, node);
    const heading = alongGround(code, node, headingOf(code, node, body), false);
    ask(code, "move", Vector.along(code, heading).times(speedOf(code, body, speed)), 0);
    ask(code, "face", keepsFacing(direction) ? body.heading : heading);
    code.answer("running");
  },
});

/** Degrees. */
const TURNED = 0.2;
/** Seconds without turning, after which it has turned as far as it can. */
const STALLED = 0.1;

export const turn = defineRule({
  ...move,
  type: "turn",
  label: "Turn",
  icon: "rotate-ccw",
  description: "Turns on the spot, and succeeds when it faces that way as nearly as it can. Fails if it cannot turn.",
  params: directionParams("back"),
  memory: { heading: "number", lastHeading: "number", turnedAt: "number" },
  caption: (words) => `Turn ${words.direction === "back" ? "round" : directionInWords(words)}`,
  enter(code, node) {
    const body = itself(code, node);
    code.set(node.memory.heading, headingOf(code, node, body));
    code.set(node.memory.lastHeading, body.heading);
    code.set(node.memory.turnedAt, code.clock);
  },
  lower(code, node) {
    const { heading, lastHeading, turnedAt } = node.memory;
    const body = itself(code, node);
    const left = code.keep(degreesBetween(code, body.heading, heading));
    code.if(left.isAtMost(TURNED), () => code.answer("success"));
    code.if(body.heading.is(lastHeading).not, () => code.set(turnedAt, code.clock));
    code.set(lastHeading, body.heading);
    // Seen from the side, a body faces only left or right.
    code.if(code.hasPassed(turnedAt, STALLED).and(left.isAtMost(90)), () => code.answer("success"));
    code.if(code.hasPassed(turnedAt, 10 * STALLED), () => failBecause(code, node, "cannot turn"));
    ask(code, "face", heading);
    code.answer("running");
  },
});

/** Seconds. A jump that has not left the ground by then was too small to notice. */
const TAKE_OFF = 0.25;
/** In m/s, upwards. */
const RISING = 0.5;

export const jumpTo = defineRule({
  ...move,
  bodies: ["platformer"],
  capability: undefined,
  type: "jump-to",
  label: "Jump to",
  icon: "rabbit",
  description:
    "Jumps so as to land where a place is as it takes off, and succeeds on landing. Fails if it is in the air, or cannot jump so far.",
  params: {
    target: placeParam,
    most: {
      type: "number",
      label: "At most",
      description: "Towards a place that is further off, it jumps this far on the level.",
      unit: "m",
      min: 0,
      optional: true,
    },
  },
  memory: { started: "number", hasLeft: "boolean" },
  caption: ({ target = "the player" }) => `Jump to ${target}`,
  enter(code, node) {
    const { target, most } = node.params;
    const body = itself(code, node);
    const point = code.keep(placeOf(code, node, target).point);
    const place = Vector.in(code, point);
    if (most) {
      const [across, limit] = [code.keep(place.x.minus(body.place.x)), code.keep(most)];
      const x = body.place.x.plus(code.apply("sign", [across]).times(limit));
      const shorter = new Vector(code, x, body.place.y, body.place.z);
      code.if(code.apply("abs", [across]).isOver(limit), () => code.set(point, shorter.point));
    }
    code.set(node.memory.started, code.clock);
    code.set(node.memory.hasLeft, 0);
    code.if(ask(code, "on ground").is(0), () => failBecause(code, node, "in the air"));
    code.if(ask(code, "jump to", place).is(0), () =>
      failBecause(code, node, "too far to jump", body.place.distanceTo(place)),
    );
    ask(code, "face", headingTo(body, place));
  },
  lower(code, node) {
    const { started, hasLeft } = node.memory;
    // A game's ray finds ground under a body that is on its way up through a one-way platform.
    const isRising = itself(code, node).velocity.y.isOver(RISING).and(aboutWorld(code).isFlat.is(0));
    code.if(
      ask(code, "on ground").is(0).or(isRising),
      () => code.set(hasLeft, 1),
      () => code.if(hasLeft.isTrue.or(code.hasPassed(started, TAKE_OFF)), () => code.answer("success")),
    );
    code.answer("running");
  },
});

export const dash = defineRule({
  ...move,
  type: "dash",
  label: "Dash",
  icon: "chevrons-right",
  description:
    "Covers a distance in a straight line, faster than its top speed, stops dead, and succeeds. The direction is settled as it starts. Going back or to its side, it keeps facing the same way.",
  params: {
    ...directionParams("towards"),
    distance: { type: "number", label: "Distance", unit: "m", min: 0, default: 4 },
    speed: { type: "number", label: "Speed", unit: "m/s", min: 0.1, default: 16 },
  },
  memory: { heading: "number", left: "number", speed: "number" },
  needsEveryTick: true,
  caption: (words) => `Dash ${words.distance} ${directionInWords(words)}`,
  enter(code, node) {
    const { memory, params } = node;
    code.set(memory.speed, 0);
    code.set(memory.heading, alongGround(code, node, headingOf(code, node, itself(code, node)), true));
    code.set(memory.left, params.distance);
    code.set(memory.speed, params.speed.orZero.max(0.1));
  },
  lower(code, node) {
    const { heading, left, speed } = node.memory;
    const { direction } = node.params;
    code.if(left.isOver(1e-9).not, () => code.answer("success"));
    // The last step is shorter, so that it ends at the distance.
    const pace = code.keep(speed.min(left.over(code.dt)));
    code.set(left, left.minus(pace.times(code.dt)));
    ask(code, "move", Vector.along(code, heading).times(pace), 1);
    ask(code, "face", keepsFacing(direction) ? itself(code, node).heading : heading);
    code.answer("running");
  },
  exit: (code, { memory }) => code.if(memory.speed.isTrue, () => ask(code, "move", 0, 0, 0, 1)),
});

/** m/s, for each metre by which its distance is off. */
const CLOSING_RATE = 2;
/** Metres beyond its own side at which it turns back from a wall. */
const ELBOW_ROOM = 0.6;

export const keepDistance = defineRule({
  ...move,
  type: "keep-distance",
  label: "Keep distance",
  icon: "orbit",
  neverSucceeds: true,
  description:
    "Faces a target, keeps a distance from it, and circles it, turning back at walls. Out of sight of it, it finds a way there. Fails if the target is gone.",
  params: {
    target: targetParam,
    distance: { type: "number", label: "Distance", unit: "m", min: 0, default: 4 },
    speed: speedParam,
    circling: {
      type: "number",
      label: "Circles at",
      description: "Anticlockwise, or below 0 clockwise. With 0 it only keeps its distance.",
      unit: "m/s",
      default: 1.5,
    },
  },
  memory: { side: "number" },
  caption: ({ target = "the player", distance }) => `Keep ${distance} from ${target}`,
  enter: (code, { memory }) => code.set(memory.side, 1),
  lower(code, node) {
    const { params, memory } = node;
    const body = itself(code, node);
    const target = targetOf(code, node, params.target);
    const [speed, wanted] = [speedOf(code, body, params.speed), code.keep(params.distance)];
    code.if(isClear(code, body.place, target.place).not, () => {
      code.if(moveTo(code, target.place, speed, 0)("failure"), () => failBecause(code, node, "no way there"));
      code.answer("running");
    });
    const heading = code.keep(headingTo(body, target.place));
    const inwards = Vector.along(code, heading);
    // Any faster would crowd out the part of its speed that keeps the distance.
    const circling = code.keep(params.circling.min(speed).max(speed.times(-1)).times(memory.side));
    const isBlocked = (towards: Vector) =>
      isClear(code, body.place, body.place.plus(towards.times(body.radius.plus(ELBOW_ROOM)))).not;
    const isWallOn = (sign: number) =>
      Condition.after(() => isBlocked(inwards.leftwards.times(code.apply("sign", [circling]).times(-sign)).kept()));
    code.if(circling.isTrue.and(isWallOn(1)), () => {
      // Between two walls it holds still, rather than turn back on every tick.
      code.if(isWallOn(-1).not, () => code.set(memory.side, memory.side.times(-1)));
      code.set(circling, 0);
    });
    const closing = code.keep(body.place.groundDistanceTo(target.place).minus(wanted).times(CLOSING_RATE));
    code.if(closing.isUnder(0).and(isBlocked(inwards.times(-1))), () => code.set(closing, 0));
    const velocity = inwards.times(closing).minus(inwards.leftwards.times(circling)).kept();
    ask(code, "move", velocity.times(code.keep(speed.over(velocity.length).min(1).orZero)), 0);
    ask(code, "face", heading);
    code.answer("running");
  },
  show: (code, node) => code.show(node, node.params.distance, node.params.target ?? 0),
});
