import { clamp, length } from "../../maths/plane.ts";
import { fail } from "../../toolbox/world/failures.ts";
import { FAR } from "../../toolbox/world/senses.ts";
import { type CarBody, defineCarNode, forCars } from "./body.ts";
import { wayOf } from "./progress.ts";
import { canTouch, gapTo } from "./traffic.ts";
import type { Way } from "./way.ts";

// It weighs its usual line against lanes across the road, numbered from -LANES_EACH_SIDE at the right edge.
const LANES_EACH_SIDE = 6;
const USUAL_LINE = LANES_EACH_SIDE + 1;

/** How fast its aim moves across the road and how fast the car follows, in m/s; and the steepest that it crosses. */
const AIM_SPEED = 10;
const CROSSING_SPEED = 3.5;
const STEEPEST = 0.45;
/** Seconds before a change of aim shows. */
const LAG = 0.35;
/** A wall holds still, so it needs only this share of the gap that a car does. */
const WALL_MARGIN = 0.7;
/** With less to spare than this, in metres, its way counts as blocked. */
const TOUCHING = 0.3;

// What counts against a choice.
const COST_OF_LANE = 3;
const COST_OF_CHANGE = 2;
const COST_PER_METRE_ACROSS = 0.4;
const COST_OF_CAR = 50;
const COST_OF_CUTTING_ACROSS = 150;
const COST_OF_WALL = 200;

function offsetIn({ memory }: CarBody, way: Way, lane: number, along: number): number {
  if (lane === USUAL_LINE) return way.offsetAt(along, memory.lineShare, 0);
  return (way.line.valueAt(way.room, along) * lane) / LANES_EACH_SIDE;
}

/** It takes an uncertain time to get across, so both a slow and a quick crossing must be clear. */
function clearanceOnWayTo(body: CarBody, way: Way, lane: number, ahead: number): number {
  const { along, offset } = body.memory;
  const speed = length(body.vx, body.vy);
  const slope = Math.min(STEEPEST, CROSSING_SPEED / (speed + 1));
  const slow = Math.max(0, ahead - LAG * speed) * slope;
  const quick = 2 * ahead * slope;
  const astray = offset - offsetIn(body, way, lane, along);
  const unmoved = offsetIn(body, way, lane, along + ahead) + astray;
  const ifSlow = way.clearanceAt(along + ahead, unmoved - clamp(astray, -slow, slow));
  if (slow >= Math.abs(astray)) return ifSlow;
  return Math.min(ifSlow, way.clearanceAt(along + ahead, unmoved - clamp(astray, -quick, quick)));
}

function reachOf(body: CarBody, seconds: number): number {
  return 12 + length(body.vx, body.vy) * seconds;
}

function wallCost(body: CarBody, way: Way, lane: number, seconds: number, margin: number): number {
  const reach = reachOf(body, seconds);
  let cost = 0;
  for (let ahead = way.line.step; ahead < reach; ahead += way.line.step) {
    const lack = body.radius + WALL_MARGIN * margin - clearanceOnWayTo(body, way, lane, ahead);
    if (lack > 0) cost += lack * (1 - ahead / reach);
  }
  return cost * COST_OF_WALL;
}

function metresClear(body: CarBody, way: Way, lane: number, seconds: number): number {
  for (let ahead = way.line.step; ahead < reachOf(body, seconds); ahead += way.line.step) {
    if (clearanceOnWayTo(body, way, lane, ahead) < body.radius + TOUCHING) return ahead;
  }
  return FAR;
}

function carCost(body: CarBody, way: Way, lane: number, seconds: number, margin: number): number {
  const { memory, world } = body;
  const speed = length(body.vx, body.vy);
  let cost = 0;
  for (let i = 0; i < world.entities.length; i++) {
    const other = world.entities[i]!;
    if (!canTouch(body, other)) continue;
    const gap = gapTo(body, other);
    const wanted = body.radius + other.radius + margin;
    const reach = 3 * wanted + 0.3 * speed + Math.max(0, speed - length(other.vx, other.vy)) * seconds;
    if (gap < -1.5 * wanted || gap > reach) continue;
    const theirs = way.line.offsetOf(other, memory.along + gap);
    const own = offsetIn(body, way, lane, memory.along + Math.max(gap, LAG * speed));
    const isAlongside = gap < 1.2 * wanted;
    if (isAlongside && (own - theirs) * (memory.offset - theirs) < 0) cost += COST_OF_CUTTING_ACROSS;
    cost += clamp(wanted - Math.abs(own - theirs), 0, 1) * COST_OF_CAR * (isAlongside ? 2 : 1 - gap / reach);
  }
  return cost;
}

function bestLane(body: CarBody, way: Way, present: number, seconds: number, margin: number): number {
  const { along, offset } = body.memory;
  let best = USUAL_LINE;
  let least = Infinity;
  for (let lane = USUAL_LINE; lane >= -LANES_EACH_SIDE && least > COST_OF_LANE; lane--) {
    let cost = lane === present ? 0 : COST_OF_CHANGE;
    if (lane !== USUAL_LINE) {
      cost += COST_OF_LANE + COST_PER_METRE_ACROSS * Math.abs(offsetIn(body, way, lane, along) - offset);
    }
    if (cost < least) cost += carCost(body, way, lane, seconds, margin);
    if (cost < least) cost += wallCost(body, way, lane, seconds, margin);
    if (cost >= least) continue;
    least = cost;
    best = lane;
  }
  return best;
}

// The node's memory.
const LANE = 0;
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
    lookAhead: { type: "number", label: "Looks ahead", unit: "s", min: 0, max: 10, default: 2 },
    margin: { type: "number", label: "Leaves a gap of", unit: "m", min: 0, default: 1 },
  },
  memory: 2,
  caption: ({ margin }) => `Leave ${margin}`,
  enter: (run, node) => run.set(node, LANE, USUAL_LINE),
  tick(run, node) {
    const { body } = run;
    const { memory } = body;
    const way = wayOf(body);
    if (!way) return fail(run, node, "the level has no route");
    if (run.clock >= run.get(node, NEXT_LOOK)) {
      const seconds = clamp(run.number(node.params.lookAhead), 0, 10);
      run.set(node, LANE, bestLane(body, way, run.get(node, LANE), seconds, run.number(node.params.margin)));
      memory.clearAhead = metresClear(body, way, run.get(node, LANE), seconds);
      run.set(node, NEXT_LOOK, run.clock + SECONDS_BETWEEN_LOOKS);
    }
    const lane = run.get(node, LANE);
    const aim = memory.along + memory.lookAhead;
    const wanted = offsetIn(body, way, lane, aim) - offsetIn(body, way, USUAL_LINE, aim);
    memory.shift += clamp(wanted - memory.shift, -AIM_SPEED * run.dt, AIM_SPEED * run.dt);
    memory.isPassing = lane !== USUAL_LINE;
    return "running";
  },
  exit({ body: { memory } }) {
    memory.shift = 0;
    memory.isPassing = false;
    memory.clearAhead = FAR;
  },
});
