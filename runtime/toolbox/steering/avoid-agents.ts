import { cos, sin } from "../../maths/elementary.ts";
import { length, type Vector } from "../../maths/plane.ts";
import type { Contact } from "../navigation/walls.ts";
import type { Body } from "../world/world.ts";
import { AIM_X, AIM_Y, divert, goalOf, rest, STEERING_MEMORY } from "./asking.ts";
import { closestApproach } from "./calculations.ts";
import { defineSteeringNode, detourWeight, steering } from "./definition.ts";
import { newCourse } from "./mix.ts";
import { moverOf } from "./movers.ts";
import { gridOf, type NeighbourGrid } from "./neighbour-grid.ts";
import { aimOf, showForce } from "./showing.ts";

/** Seconds to the closest approach of the worst threat, or -1 with none. */
const THREAT_IN = STEERING_MEMORY;

/** The detours that it weighs: turns from the goal, at shares of its speed. Right comes first, so that two who meet agree. */
const TURNS = [0, -10, 10, -22, 22, -36, 36, -55, 55, -80, 80, -120, 120];
const PACES = [1, 0.6, 0.25];
/** What a risk costs beside a detour, and what a change of velocity does. The last keeps it from dithering. */
const RISK_COST = 3;
const CHANGE_COST = 0.4;
/** What a detour costs that would meet a wall within this time. */
const WALL_COST = 4;
const WALL_SECONDS = 0.5;
/** One that stands still steps aside at this share of its top speed. */
const SIDESTEP = 0.4;

const goal = newCourse();
const wall: Contact = { x: 0.5, y: 0.5, distance: 0.5 };
const trial: Vector = { x: 0.5, y: 0.5 };
const best: Vector = { x: 0.5, y: 0.5 };
/** What is asked of `riskOf`, and the worst threat that it found. */
const outlook = { count: 0, horizon: 0.5, margin: 0.5, seconds: 0.5, x: 0.5, y: 0.5 };

/** 0 if nobody comes too near at this velocity. It grows as a pass gets closer and sooner. */
function riskOf(body: Body, velocity: Readonly<Vector>, grid: NeighbourGrid): number {
  const { found, xs, ys, vxs, vys, radii } = grid;
  let worst = 0;
  for (let place = 0; place < outlook.count; place++) {
    const i = found[place]!;
    const x = xs[i]! - body.x;
    const y = ys[i]! - body.y;
    const vx = vxs[i]! - velocity.x;
    const vy = vys[i]! - velocity.y;
    const seconds = closestApproach(x, y, vx, vy, outlook.horizon);
    const room = body.radius + radii[i]! + outlook.margin;
    const miss = length(x + vx * seconds, y + vy * seconds);
    if (seconds === 0 || miss >= room) continue;
    const risk = (Math.min(1, (room - miss) / (outlook.margin + 0.1 * room)) * (2 - miss / room)) / (seconds + 0.2);
    if (risk <= worst) continue;
    worst = risk;
    outlook.seconds = seconds;
    outlook.x = xs[i]! + vxs[i]! * seconds;
    outlook.y = ys[i]! + vys[i]! * seconds;
  }
  return worst;
}

function meetsWall({ x, y, radius, world }: Body, velocity: Readonly<Vector>): boolean {
  const width = Math.min(radius, 0.95 * wall.distance);
  return !world.level.walls.isClear(x, y, x + velocity.x * WALL_SECONDS, y + velocity.y * WALL_SECONDS, width);
}

function chooseDetour(body: Body, grid: NeighbourGrid, topSpeed: number): void {
  const wanted = length(goal.x, goal.y);
  const speed = Math.min(Math.max(wanted, SIDESTEP * topSpeed), topSpeed);
  const aheadX = wanted > 0 ? goal.x / wanted : cos(body.heading);
  const aheadY = wanted > 0 ? goal.y / wanted : sin(body.heading);
  const isNearWall = body.world.level.walls.nearest(body.x, body.y, body.radius + speed * WALL_SECONDS, wall);
  let least = Infinity;
  for (let turn = 0; turn < TURNS.length; turn++) {
    const forward = cos(TURNS[turn]!) * speed;
    const left = sin(TURNS[turn]!) * speed;
    for (let pace = 0; pace < PACES.length; pace++) {
      trial.x = (aheadX * forward - aheadY * left) * PACES[pace]!;
      trial.y = (aheadY * forward + aheadX * left) * PACES[pace]!;
      const change = length(trial.x - body.vx, trial.y - body.vy);
      const detour = (length(trial.x - goal.x, trial.y - goal.y) + CHANGE_COST * change) / speed;
      const cost = detour < least ? detour + RISK_COST * riskOf(body, trial, grid) : Infinity;
      if (cost >= least - 1e-9) continue;
      const total = isNearWall && meetsWall(body, trial) ? cost + WALL_COST : cost;
      if (total >= least) continue;
      least = total;
      best.x = trial.x;
      best.y = trial.y;
    }
  }
}

export const avoidAgents = defineSteeringNode({
  ...steering,
  type: "avoid-agents",
  label: "Avoid agents",
  icon: "users",
  neverSucceeds: true,
  description:
    "Predicts how near each other body will pass, and takes the least detour from its goal that keeps clear. Put it under a Blend or a Steer by priority, beside what sets the goal.",
  params: {
    lookAhead: { type: "number", label: "Looks ahead", unit: "s", min: 0, default: 1.5 },
    margin: { type: "number", label: "Keeps clear by", unit: "m", min: 0, default: 0.6 },
    weight: detourWeight,
  },
  memory: STEERING_MEMORY + 1,
  caption: ({ margin }) => `Pass ${margin} clear`,
  tick(run, node) {
    const { body } = run;
    const grid = gridOf(body.world);
    const topSpeed = moverOf(body).topSpeed(body);
    const excess = Math.max(1, length(goalOf(run, goal).x, goal.y) / topSpeed);
    goal.x /= excess;
    goal.y /= excess;
    outlook.horizon = run.number(node.params.lookAhead);
    outlook.margin = Math.max(0, run.number(node.params.margin));
    outlook.count = grid.gather(body, 2 * (body.radius + topSpeed * outlook.horizon) + outlook.margin, false);
    if (riskOf(body, goal, grid) === 0) {
      run.set(node, THREAT_IN, -1);
      rest(run, node);
      if (run.isExplaining) run.explain(node, `nobody comes too near in the next ${outlook.horizon} s`);
      return "running";
    }
    run.set(node, THREAT_IN, outlook.seconds);
    run.set(node, AIM_X, outlook.x);
    run.set(node, AIM_Y, outlook.y);
    if (run.isExplaining) run.explain(node, `another body would come too near in ${outlook.seconds.toFixed(1)} s`);
    chooseDetour(body, grid, topSpeed);
    divert(run, node, best, body.radius + length(best.x, best.y) * WALL_SECONDS);
    return "running";
  },
  show(run, node, working) {
    const seconds = run.get(node, THREAT_IN);
    showForce(run, node, working, "bad");
    working.row(
      seconds < 0 ? { label: "Too near in", value: "no threat" } : { label: "Too near in", value: seconds, unit: "s" },
    );
    if (seconds < 0) return;
    const room = run.body.radius + run.number(node.params.margin);
    working.circle(aimOf(run, node), room, { tone: "bad", dashed: true, label: `in ${seconds.toFixed(1)} s` });
  },
});
