import { atan2, cos, sin } from "../../maths/elementary.ts";
import { clamp, length, type Vector, wrapDegrees } from "../../maths/plane.ts";
import type { Contact } from "../navigation/walls.ts";
import type { Body } from "../world/world.ts";
import { AIM_X, AIM_Y, divert, goalOf, type Run, rest, STEERING_MEMORY, type SteeringNode } from "./asking.ts";
import { slideAlong } from "./calculations.ts";
import { defineSteeringNode, detourWeight, steering } from "./definition.ts";
import { newCourse } from "./mix.ts";
import { moverOf } from "./movers.ts";
import { showForce } from "./showing.ts";

// Once a wall is in the way it keeps to one side and follows that wall, until the way to the goal is clear to beyond the
// place where it was stopped (its aim). Choosing anew on each tick is what traps a body in a corner.

/** 1 while it goes round to the left, -1 to the right, and otherwise 0. */
const SIDE = STEERING_MEMORY;
const HEADING = STEERING_MEMORY + 1;
const GOAL_HEADING = STEERING_MEMORY + 2;
const RAY_LENGTH = STEERING_MEMORY + 3;
/** Degrees from the goal's direction round to its heading, with whole turns counted. */
const SWEPT = STEERING_MEMORY + 4;
/** The side to try next, after the other led it round the outside of the room; otherwise 0. */
const OTHER_SIDE = STEERING_MEMORY + 5;
const IS_BACKTRACKING = STEERING_MEMORY + 6;

/** Degrees between the rays of the fan. */
const FAN_STEP = 10;
/** The fan starts this many degrees back towards the wall, which takes it round the wall's end and into any gap. */
const BACK_SWEEP = 60;
/** With this many degrees swept, it is following a wall that encloses it. */
const ENCLOSED = 300;
/** On its way out of a corner it slows to this share, and looks less far: long rays would miss a narrow way out. */
const BACKTRACKING_SHARE = 0.6;
/** To choose a side it looks this many times as far. */
const FAR_SIGHT = 4;
/** A car or a plane takes the turn that is gentler by this many degrees, as it may lack the room for the other. */
const DECISIVE = 30;
const MOST_SECONDS = 10;

const goal = newCourse();
const velocity: Vector = { x: 0.5, y: 0.5 };
const wall: Contact = { x: 0.5, y: 0.5, distance: 0.5 };
/** The rays of this tick. They are as wide as the body. The one towards the goal is never shortened. */
const fan = { length: 0.5, goalLength: 0.5, radius: 0.5 };

function isClear({ x, y, world }: Body, heading: number, metres: number): boolean {
  return world.level.walls.isClear(x, y, x + metres * cos(heading), y + metres * sin(heading), fan.radius);
}

/** The degrees from a heading to the first clear ray on one side; 360 if none is. */
function turnToClear(body: Body, from: number, side: number, metres: number): number {
  let turn = 0;
  while (turn < 360 && !isClear(body, from + side * turn, metres)) turn += FAN_STEP;
  return turn;
}

/** How many degrees less it has to turn to the left than to the right. */
function leadOfLeft(body: Body, towards: number, metres: number): number {
  return turnToClear(body, towards, -1, metres) - turnToClear(body, towards, 1, metres);
}

/** The side on which the wall ends nearer to the goal's direction, or else the one that it already leans to. */
function chooseSide(body: Body, towards: number): number {
  if (moverOf(body).turnRadius(body, 0) > 0) {
    const lead = leadOfLeft(body, towards, fan.length);
    if (Math.abs(lead) >= DECISIVE) return Math.sign(lead);
  }
  for (let sight = FAR_SIGHT; sight >= 1; sight /= 2) {
    const lead = leadOfLeft(body, towards, Math.min(sight * fan.length, Math.max(goal.reach, fan.length)));
    if (lead !== 0) return Math.sign(lead);
  }
  return goal.x * body.vy - goal.y * body.vx > 0 ? 1 : -1;
}

/** The heading round the wall, or `towards` with the side at 0 if the way is clear. */
function findWay(run: Run, node: SteeringNode, towards: number, isNearWall: boolean): number {
  const { body } = run;
  let side = isNearWall ? run.get(node, SIDE) : 0;
  const lost = (run.get(node, AIM_X) - body.x) * cos(towards) + (run.get(node, AIM_Y) - body.y) * sin(towards);
  // The goal itself may lie against a wall.
  const needed = Math.min(fan.goalLength + (side === 0 ? 0 : Math.max(0, lost) + body.radius), goal.reach - fan.radius);
  const isEnclosed = side !== 0 && run.get(node, SWEPT) > ENCLOSED && isClear(body, towards, fan.goalLength);
  if (isEnclosed) run.set(node, OTHER_SIDE, -side);
  if (!isNearWall || isEnclosed || needed <= 0 || isClear(body, towards, needed)) {
    run.set(node, SIDE, 0);
    return towards;
  }
  const drift = wrapDegrees(run.get(node, GOAL_HEADING) - towards);
  const swept = side === 0 ? 0 : Math.max(0, run.get(node, SWEPT) + side * drift - BACK_SWEEP);
  if (side === 0 || (lost < 0 && !isClear(body, towards, Math.min(needed, fan.goalLength)))) {
    run.set(node, AIM_X, body.x);
    run.set(node, AIM_Y, body.y);
  }
  if (side === 0) {
    side = run.get(node, OTHER_SIDE) || chooseSide(body, towards);
    run.set(node, SIDE, side);
  }
  const from = towards + side * swept;
  let turn = turnToClear(body, from, side, fan.length);
  // Hemmed in, it feels its way with shorter rays.
  while (turn === 360 && fan.length > body.radius) {
    fan.length /= 2;
    turn = turnToClear(body, from, side, fan.length);
  }
  run.set(node, SWEPT, swept + (turn % 360));
  if (swept > 90 && side === run.get(node, OTHER_SIDE)) run.set(node, OTHER_SIDE, 0);
  return wrapDegrees(from + side * turn);
}

/** From when it turns its back on its goal until it faces it again. A car or a plane cannot turn that tightly. */
function updateBacktracking(run: Run, node: SteeringNode): boolean {
  const least = run.get(node, IS_BACKTRACKING) ? FAN_STEP : 90;
  const isTurnedAway = run.get(node, SIDE) !== 0 && run.get(node, SWEPT) > least;
  const isBacktracking = isTurnedAway && moverOf(run.body).turnRadius(run.body, 0) === 0;
  run.set(node, IS_BACKTRACKING, +isBacktracking);
  return isBacktracking;
}

export const avoidWalls = defineSteeringNode({
  ...steering,
  type: "avoid-walls",
  label: "Avoid walls",
  icon: "brick-wall",
  neverSucceeds: true,
  description:
    "Feels ahead with a fan of rays, and goes round a wall on the side that leads to its goal, out of corners too. Put it under a Blend or a Steer by priority, beside what sets the goal.",
  params: {
    lookAhead: {
      type: "number",
      label: "Looks ahead",
      unit: "s",
      min: 0,
      max: MOST_SECONDS,
      default: 0.6,
      description: "A car or a plane adds the room that it needs to turn.",
    },
    margin: { type: "number", label: "Keeps clear by", unit: "m", min: 0, default: 0.5 },
    weight: detourWeight,
  },
  memory: STEERING_MEMORY + 7,
  caption: ({ lookAhead }) => `Look ${lookAhead} ahead`,
  tick(run, node) {
    const { body } = run;
    const { walls } = body.world.level;
    const mover = moverOf(body);
    const wanted = Math.min(length(goalOf(run, goal).x, goal.y), mover.topSpeed(body));
    const isBacktracking = updateBacktracking(run, node);
    const care = isBacktracking ? BACKTRACKING_SHARE : 1;
    const speed = wanted * care;
    const gap = body.radius + Math.max(0, run.number(node.params.margin));
    const towards = atan2(goal.y, goal.x);
    const turning = 2 * mover.turnRadius(body, length(body.vx, body.vy));
    const ahead = wanted * clamp(run.number(node.params.lookAhead), 0, MOST_SECONDS);
    fan.goalLength = gap + ahead + turning;
    fan.length = isBacktracking ? Math.max(gap, care * care * ahead) : fan.goalLength;
    const isNearWall = walls.nearest(body.x, body.y, fan.goalLength + 2 * gap, wall);
    // Rays wider than the room that it has would all be blocked.
    fan.radius = Math.min(gap, 0.95 * wall.distance);
    const heading = findWay(run, node, towards, isNearWall && speed > 0);
    run.set(node, HEADING, heading);
    run.set(node, GOAL_HEADING, towards);
    run.set(node, RAY_LENGTH, fan.length);
    const side = run.get(node, SIDE);
    if (side === 0) {
      rest(run, node);
      if (run.isExplaining) run.explain(node, "no wall is in its way");
      return "running";
    }
    if (run.isExplaining)
      run.explain(node, `a wall is in its way, and it goes round to the ${side > 0 ? "left" : "right"}`);
    velocity.x = speed * cos(heading);
    velocity.y = speed * sin(heading);
    slideAlong(wall, body, gap, velocity);
    divert(run, node, velocity);
    return "running";
  },
  show(run, node, working) {
    const { body } = run;
    const side = run.get(node, SIDE);
    const metres = run.get(node, RAY_LENGTH);
    const chosen = run.get(node, HEADING);
    const swept = side === 0 ? 0 : Math.min(run.get(node, SWEPT), BACK_SWEEP);
    for (let back = 0; back <= swept; back += FAN_STEP) {
      const [x, y] = [metres * cos(chosen - side * back), metres * sin(chosen - side * back)];
      const free = body.world.level.walls.freeShare(body.x, body.y, body.x + x, body.y + y);
      const tone = back === 0 && side !== 0 ? "good" : free < 1 ? "bad" : "muted";
      working.line([body, { x: body.x + x * free, y: body.y + y * free }], { tone });
    }
    showForce(run, node, working, "bad");
    working.row({ label: "Way", value: side === 0 ? "clear" : `round to the ${side > 0 ? "left" : "right"}` });
  },
});
