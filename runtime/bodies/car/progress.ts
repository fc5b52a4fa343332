import { distance, type Vector } from "../../maths/plane.ts";
import type { Entity } from "../../toolbox/world/entity.ts";
import type { LevelMap } from "../../toolbox/world/level-map.ts";
import { FAR } from "../../toolbox/world/senses.ts";
import type { CarBody, CarMemory } from "./body.ts";
import { type Branch, type Course, coursesOf, placeOn } from "./course.ts";
import type { Way } from "./way.ts";

/** In metres: how far along the road a car is looked for, and how far off it a car counts as lost. */
const SEARCH = 8;
const LOST = 3;
/** How far from its route a car may get in turning round, in radii of its tightest turn. */
const SWING = 4;
/** A car that starts no further than this past the finish line is on its first lap already. */
const HEAD_START = 50;
/** A checkpoint counts for this far beyond it. */
const GATE_DEPTH = 20;

export function courseOf({ world, memory }: CarBody): Course | undefined {
  return memory.course < 0 ? undefined : coursesOf(world.level)[memory.course];
}

export function branchOf(body: CarBody): Branch | undefined {
  return body.memory.branch < 0 ? undefined : courseOf(body)?.branches[body.memory.branch];
}

export function wayOf(body: CarBody): Way | undefined {
  return branchOf(body)?.way ?? courseOf(body)?.main;
}

/** A car races on the route nearest to where it spawns. */
export function newCarMemory(level: LevelMap, spawn: Readonly<Entity>): CarMemory {
  const lines = coursesOf(level).map(({ main }) => main.line);
  const places = lines.map((line) => placeOn(line, spawn.x, spawn.y, spawn.heading));
  const gaps = lines.map((line, i) => line.distanceTo(spawn, places[i]!));
  const course = gaps.indexOf(Math.min(...gaps));
  const along = places[course] ?? 0;
  const memory = {
    course,
    branch: -1,
    along,
    alongMain: along,
    lineShare: 0,
    shift: 0,
    isPassing: false,
    clearAhead: FAR,
    lookAhead: 0,
    turn: 0,
  };
  const line = lines[course];
  if (!line) return { ...memory, offset: 0, progress: 0, gate: 0, laps: 0 };
  const { gates } = coursesOf(level)[course]!;
  const fromFinish = (place: number) => (line.looped ? line.ahead(gates[0]!.along, place) : place);
  const past = fromFinish(along);
  const hasStarted = !line.looped || past < Math.min(HEAD_START, line.length / 8);
  const gate = gates.findLastIndex((each) => fromFinish(each.along) <= past);
  return {
    ...memory,
    offset: line.offsetOf(spawn, along),
    progress: hasStarted ? past : past - line.length,
    gate: Math.max(0, gate),
    laps: hasStarted ? 0 : -1,
  };
}

/** Metres since the start of its branch; negative on the way to the fork. */
export function intoBranch({ way, start, length }: Branch, along: number): number {
  return way.line.gap(start + length / 2, along) + length / 2;
}

export function leaveBranch(memory: CarMemory): void {
  memory.branch = -1;
  memory.along = memory.alongMain;
}

const spot: Vector = { x: 0.5, y: 0.5 };

/** As it swings round at a turnaround, a car may come nearer to the leg that it has just driven. That one is done. */
function placeOnMain(body: CarBody, main: Way): number {
  return main.turnsBack ? main.follow(body, body.memory.alongMain, main.line.length) : main.line.nearest(body);
}

/** Far from where it was thought to be, it may have taken a branch or cut across to another stretch. */
function findAgain(body: CarBody, { main, branches }: Course, away: number): void {
  let least = away / 2;
  const { memory, limits } = body;
  // With no road to hold it, a car swings wide at a sharp bend, perhaps over another stretch. It has not gone over to that.
  const isSwinging =
    memory.branch < 0 && main.line.valueAt(main.halfWidths, memory.along) === 0 && away < SWING * limits.turnRadius;
  for (let i = isSwinging ? 0 : -1; i < branches.length; i++) {
    const branch = i < 0 ? undefined : branches[i];
    const { line } = branch?.way ?? main;
    const along = branch
      ? line.nearest(body, branch.start + branch.length / 2, branch.length / 2)
      : placeOnMain(body, main);
    const gap = line.distanceTo(body, along);
    if (gap >= least || !body.world.level.canSee(body, line.locate(along, 0, spot))) continue;
    least = gap;
    memory.branch = i;
    memory.along = along;
  }
}

function moveOnMain(body: CarBody, { main }: Course): void {
  const { memory } = body;
  const branch = branchOf(body);
  let along = memory.along;
  let isPast = false;
  if (branch) {
    const into = intoBranch(branch, along);
    const within = Math.max(0, Math.min(into, branch.length));
    along = main.line.wrap(branch.fork + (within / branch.length) * branch.skipped + (into - within));
    isPast = into > branch.length + GATE_DEPTH;
  }
  memory.progress += main.line.gap(memory.alongMain, along);
  memory.alongMain = along;
  if (isPast) leaveBranch(memory);
}

/** Checkpoints count only in order, so neither a cut across the grass nor a turn on the line makes a lap. */
function passGate(body: CarBody, { main: { line }, gates }: Course): boolean {
  const { memory } = body;
  const next = (memory.gate + 1) % gates.length;
  const gate = gates[next]!;
  if ((next === 0 && !line.looped) || line.ahead(gate.along, memory.alongMain) > GATE_DEPTH) return false;
  if (memory.branch < 0 && distance(body, gate) > gate.radius + body.radius) return false;
  memory.gate = next;
  if (next === 0) memory.laps++;
  return next === 0;
}

/** The game calls this after it has moved a car. True if the car has just crossed the finish line. */
export function trackProgress(body: CarBody): boolean {
  const course = courseOf(body);
  if (!course) return false;
  const { memory } = body;
  const way = wayOf(body)!;
  const { line, halfWidths } = way;
  memory.along = way.follow(body, memory.along, SEARCH);
  const away = line.distanceTo(body, memory.along);
  if (away > line.valueAt(halfWidths, memory.along) + LOST) findAgain(body, course, away);
  moveOnMain(body, course);
  memory.offset = wayOf(body)!.line.offsetOf(body, memory.along);
  return passGate(body, course);
}

/** For the game's warp: stands the car on the road at its last checkpoint. False if it has no course. */
export function placeAtCheckpoint(body: CarBody): boolean {
  const course = courseOf(body);
  if (!course) return false;
  const { memory } = body;
  const { line } = course.main;
  const { along } = course.gates[memory.gate]!;
  line.locate(along, 0, body);
  body.heading = line.headingAt(along);
  memory.progress = line.looped ? memory.laps * line.length + line.ahead(course.gates[0]!.along, along) : along;
  memory.alongMain = along;
  memory.shift = 0;
  leaveBranch(memory);
  return true;
}
