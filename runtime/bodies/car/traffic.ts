import { cos, sin } from "../../maths/elementary.ts";
import { clamp, length } from "../../maths/plane.ts";
import type { Entity } from "../../world/entity.ts";
import { FAR } from "../../world/senses.ts";
import { type CarBody, defineCarNode, forCars, forwardSpeed, isCar } from "./body.ts";
import { wayOf } from "./progress.ts";
import type { Way } from "./way.ts";

/** Metres between the lines that it weighs up, and how many lie to each side at most. */
const SHIFT_STEP = 0.75;
const MOST_SHIFTS = 14;
/** How fast it moves across the road, in m/s. */
const SHIFT_SPEED = 7;
// What counts against a line. Each metre off its own line costs 1.
const COST_OF_CHANGE = 0.75;
const COST_OF_CAR = 60;
const COST_OF_CUTTING_ACROSS = 150;
const COST_OF_WALL = 300;

function canTouch(body: CarBody, other: Entity): other is CarBody {
  return other !== body && isCar(other) && other.limits.solid > 0 && body.limits.solid > 0 && !other.wrecked;
}

/** The fastest that it can go and still not run into a car that is in line ahead. */
export function trafficSpeed(body: CarBody): number {
  const { entities } = body.world;
  const forwardX = cos(body.heading);
  const forwardY = sin(body.heading);
  let speed = FAR;
  for (let i = 0; i < entities.length; i++) {
    const other = entities[i]!;
    if (!canTouch(body, other)) continue;
    const ahead = (other.x - body.x) * forwardX + (other.y - body.y) * forwardY;
    const aside = Math.abs((other.y - body.y) * forwardX - (other.x - body.x) * forwardY);
    const reach = body.radius + other.radius;
    const isOnSameRoad = Math.abs(gapTo(body, other)) < 2 * ahead + reach;
    const isInLine =
      aside < reach || (ahead < 12 * reach && Math.abs(other.memory.offset - body.memory.offset) < reach);
    if (ahead <= 0 || !isOnSameRoad || !isInLine) continue;
    const theirs = Math.max(0, forwardSpeed(other));
    // Half of its braking, and a length to spare that grows with speed.
    const spare = ahead - reach - 1.5 - 0.15 * theirs;
    speed = Math.min(speed, Math.sqrt(Math.max(0, theirs * theirs + body.limits.braking * spare)));
  }
  return speed;
}

/** Metres along the road to another car; negative if that one is behind. */
function gapTo(body: CarBody, other: CarBody): number {
  const way = wayOf(body);
  return way && way === wayOf(other) ? way.line.gap(body.memory.along, other.memory.along) : FAR;
}

function wallCost(body: CarBody, way: Way, shift: number, seconds: number, margin: number): number {
  const { along, lineShare, shift: present } = body.memory;
  const speed = length(body.vx, body.vy);
  const reach = 12 + speed * seconds;
  const wanted = body.radius + margin;
  let cost = 0;
  for (let ahead = 0; ahead < reach; ahead += way.line.step) {
    // It takes time to get across, so a line on the far side of an obstacle is not free.
    const across = (SHIFT_SPEED * ahead) / (speed + 1);
    const reached = clamp(shift, present - across, present + across);
    const clearance = way.clearanceAt(along + ahead, way.offsetAt(along + ahead, lineShare, reached));
    if (clearance < wanted) cost = Math.max(cost, Math.min(1, wanted - clearance) * (1 - ahead / reach));
  }
  return cost * COST_OF_WALL;
}

function carCost(body: CarBody, way: Way, shift: number, seconds: number, margin: number): number {
  const { memory, world } = body;
  let cost = 0;
  for (let i = 0; i < world.entities.length; i++) {
    const other = world.entities[i]!;
    if (!canTouch(body, other)) continue;
    const gap = gapTo(body, other);
    const wanted = body.radius + other.radius + margin;
    const speed = length(body.vx, body.vy);
    const reach = 3 * wanted + 0.3 * speed + Math.max(0, speed - length(other.vx, other.vy)) * seconds;
    if (gap < -1.5 * wanted || gap > reach) continue;
    const theirs = other.memory.offset;
    const own = way.offsetAt(memory.along + Math.max(gap, 0.3 * speed), memory.lineShare, shift);
    const overlap = clamp(wanted - Math.abs(own - theirs), 0, 1);
    const isAlongside = gap < 1.2 * wanted;
    if (isAlongside && (own - theirs) * (memory.offset - theirs) < 0) cost += COST_OF_CUTTING_ACROSS;
    cost += overlap * COST_OF_CAR * (isAlongside ? 2 : 1 - gap / reach);
  }
  return cost;
}

/** Walls are the slow part, so they are left out of a cost that is over `toBeat` without them. */
function costOf(body: CarBody, way: Way, shift: number, seconds: number, margin: number, toBeat: number): number {
  const effort = Math.abs(shift) + COST_OF_CHANGE * Math.abs(shift - body.memory.shift);
  const amongCars = effort + carCost(body, way, shift, seconds, margin);
  return amongCars >= toBeat ? amongCars : amongCars + wallCost(body, way, shift, seconds, margin);
}

function bestShift(body: CarBody, way: Way, seconds: number, margin: number): number {
  const most = Math.min(MOST_SHIFTS, Math.ceil((2 * way.line.valueAt(way.room, body.memory.along)) / SHIFT_STEP));
  let best = 0;
  let least = costOf(body, way, 0, seconds, margin, Infinity);
  for (let i = -most; i <= most; i++) {
    if (Math.abs(i * SHIFT_STEP) >= least) continue;
    const cost = costOf(body, way, i * SHIFT_STEP, seconds, margin, least);
    if (cost >= least) continue;
    least = cost;
    best = i * SHIFT_STEP;
  }
  return best;
}

// The node's memory.
const CHOSEN = 0;
const NEXT_LOOK = 1;
const SECONDS_BETWEEN_LOOKS = 0.09;

export const steerRoundTraffic = defineCarNode({
  ...forCars,
  type: "steer-round-traffic",
  label: "Steer round traffic",
  category: "movement",
  icon: "traffic-cone",
  needs: "route",
  description:
    "Moves the line that Steer along the route follows across the road, to pass obstacles and slower cars. Run the two side by side.",
  params: {
    lookAhead: { type: "number", label: "Looks ahead", unit: "s", min: 0, max: 10, default: 1.6 },
    margin: { type: "number", label: "Leaves a gap of", unit: "m", min: 0, default: 0.9 },
  },
  memory: 2,
  caption: ({ margin }) => `Pass with ${margin} to spare`,
  tick(run, node) {
    const { body } = run;
    const { memory } = body;
    const way = wayOf(body);
    if (!way) return "failure";
    if (run.clock >= run.get(node, NEXT_LOOK)) {
      const seconds = clamp(run.number(node.params.lookAhead), 0, 10);
      run.set(node, CHOSEN, bestShift(body, way, seconds, run.number(node.params.margin)));
      run.set(node, NEXT_LOOK, run.clock + SECONDS_BETWEEN_LOOKS);
    }
    memory.shift += clamp(run.get(node, CHOSEN) - memory.shift, -SHIFT_SPEED * run.dt, SHIFT_SPEED * run.dt);
    return "running";
  },
  exit({ body }) {
    body.memory.shift = 0;
  },
});
