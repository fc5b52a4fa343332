import type { SenseDefinition } from "../../agents/definition.ts";
import { distance, lerp } from "../../maths/plane.ts";
import { commonSenses, FAR, livingPlayer } from "../../toolbox/world/senses.ts";
import { type CarBody, isCar, isTrain } from "./body.ts";
import { branchDistance } from "./branches.ts";
import { wayOf } from "./progress.ts";
import { pointAhead } from "./steering.ts";
import { trafficSpeed } from "./traffic.ts";
import { type Crossing, TRAIN_HALF_WIDTH } from "./way.ts";

/** The safe speed counts on this share of the brakes, which leaves some for a slope or a late start. */
const BRAKING_SHARE = 0.6;
/** A car that is passing may be on the inside of a bend, which is about this much tighter than the middle. */
const INSIDE_LANE = 1.2;
/** For a moment, it may ask this much more of its grip. */
const SLIDE = 1.2;
/** A train counts as on a crossing while it is within this many metres of the middle of the road. */
const CROSSING_REACH = 10;

/** The least, over the road ahead, of the speed from which it can still brake to what its grip allows there. */
function safeSpeed(body: CarBody): number {
  const { limits, memory } = body;
  const way = wayOf(body);
  if (!way) return limits.topSpeed;
  const { line, bends, racingBends } = way;
  const slowing = 2 * BRAKING_SHARE * limits.braking;
  let square = limits.topSpeed * limits.topSpeed;
  // Off its line, it needs a tighter turn than the road does.
  if (memory.turn > 0) square = Math.min(square, (SLIDE * limits.grip) / Math.min(memory.turn, 1 / limits.turnRadius));
  if (!line.looped) square = Math.min(square, slowing * Math.max(0, line.length - memory.along - 2 * body.radius));
  const first = Math.floor(memory.along / line.step);
  for (let i = first; i < first + line.count; i++) {
    const braked = slowing * Math.max(0, i * line.step - memory.along);
    if (braked >= square) break;
    const step = line.index(i);
    const own = lerp(bends[step]!, racingBends[step]!, memory.lineShare);
    const bend = Math.max(own, memory.isPassing ? INSIDE_LANE * bends[step]! : 0, 1e-9);
    square = Math.min(square, limits.grip / bend + braked);
  }
  return Math.sqrt(square);
}

function headway(body: CarBody): number {
  const target = pointAhead(body);
  if (!target) return commonSenses.speed.read(body);
  return (body.vx * (target.x - body.x) + body.vy * (target.y - body.y)) / (distance(body, target) || 1);
}

function racePosition({ world: { entities }, memory }: CarBody): number {
  let place = 1;
  for (let i = 0; i < entities.length; i++) {
    const other = entities[i]!;
    if (isCar(other) && other.memory.course === memory.course && other.memory.progress > memory.progress) place++;
  }
  return place;
}

export function leadOverPlayer(body: CarBody): number {
  const player = livingPlayer(body);
  return player && isCar(player) ? body.memory.progress - player.memory.progress : 0;
}

function metresTo(body: CarBody, crossing: Crossing | undefined): number {
  return crossing ? Math.min(FAR, wayOf(body)!.line.ahead(body.memory.along, crossing.along)) : FAR;
}

function nextCrossing(body: CarBody): Crossing | undefined {
  const crossings = wayOf(body)?.crossings;
  let best: Crossing | undefined;
  for (let i = 0; crossings && i < crossings.length; i++) {
    if (metresTo(body, crossings[i]) < metresTo(body, best)) best = crossings[i];
  }
  return best;
}

function trainDue(body: CarBody): number {
  const crossing = nextCrossing(body);
  const { entities } = body.world;
  for (let i = 0; crossing && i < entities.length; i++) {
    const train = entities[i]!;
    if (!isTrain(train) || train.objectId !== crossing.railway.id) continue;
    const toGo = crossing.alongRails - CROSSING_REACH - train.front;
    const hasPassed = train.front - train.length > crossing.alongRails + CROSSING_REACH;
    return Math.max(0, hasPassed ? toGo + train.period : toGo) / train.speed;
  }
  return FAR;
}

function number(unit: string | undefined, description: string, read: (body: CarBody) => number) {
  return { type: "number", unit, description, read } as const;
}

export const carSenses: Record<string, SenseDefinition<CarBody>> = {
  ...commonSenses,
  safeSpeed: number("m/s", "The fastest that it can go now and still get round the bends ahead.", safeSpeed),
  trafficSpeed: number(
    "m/s",
    "The fastest that it can go without running into a car or obstacle in its way.",
    trafficSpeed,
  ),
  headway: number("m/s", "How fast it gets on along its route. Negative when it goes the wrong way.", headway),
  gasPedal: number(undefined, "How far down the gas is, from 0 to 1; negative in reverse.", (body) => body.pedal),
  wrecked: { type: "boolean", description: "It fell down a drop, or a train hit it.", read: (body) => body.wrecked },
  laps: number(undefined, "How many laps it has completed.", ({ memory }) => Math.max(0, memory.laps)),
  raceDistance: number("m", "How far it has come from the start line, over all laps.", (body) => body.memory.progress),
  racePosition: number(undefined, "Its place in the race; 1 is the lead.", racePosition),
  leadOverPlayer: number("m", "How far ahead of the player it is; negative when behind.", leadOverPlayer),
  routeOffset: number("m", "How far left of the middle of the road it is.", (body) => body.memory.offset),
  branchDistance: number("m", `How far ahead the next branch forks off; ${FAR} with none.`, branchDistance),
  crossingDistance: number("m", `How far its nose is from the next level crossing; ${FAR} with none.`, (body) => {
    const metres = metresTo(body, nextCrossing(body));
    return metres === FAR ? FAR : Math.max(0, metres - body.radius - TRAIN_HALF_WIDTH);
  }),
  trainDue: number("s", "How soon a train reaches the next level crossing; 0 while one passes.", trainDue),
};
