import type { Status } from "../../../schemas/program/instructions.ts";
import type { Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import type { Vector } from "../../maths/plane.ts";
import { failForMarker, failForTarget } from "../../toolbox/world/failures.ts";
import { markerCalled, markerParam } from "../../toolbox/world/markers.ts";
import { livingPlayer } from "../../toolbox/world/senses.ts";
import { defineMazeNode, forMazes, type MazeBody, STAY } from "./body.ts";
import { DIRECTIONS, Grid, opposite, UNREACHABLE } from "./grid.ts";

const movement = { ...forMazes, category: "movement", needs: "tiles" } as const;
const once = {
  type: "boolean",
  label: "Decides once",
  description: "It succeeds at once, rather than deciding for as long as it runs.",
  default: false,
} as const;
const mayReverse = { type: "boolean", label: "May turn back", description: "At a dead end it always may." } as const;

function steer(run: Tick<MazeBody>, course: number, isOnce: Operand<"boolean">): Status {
  run.body.controls.course = course;
  return run.boolean(isOnce) ? "success" : "running";
}

function isAllowed({ tile, facing }: MazeBody, grid: Grid, direction: number, canReverse: boolean): boolean {
  return grid.isOpen(tile, direction) && (canReverse || direction !== opposite(facing) || grid.exitCount(tile) === 1);
}

function randomCourse(run: Tick<MazeBody>, grid: Grid, canReverse: boolean): number {
  let course = STAY;
  let seen = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (isAllowed(run.body, grid, direction, canReverse) && run.random() * ++seen < 1) course = direction;
  }
  return course;
}

/** In steps to `goal`, or with none in a straight line to the body's target. */
function costOf(body: MazeBody, grid: Grid, tile: number, goal: number): number {
  return goal < 0 ? grid.gap(tile, body.target) : grid.stepsBetween(tile, goal);
}

/** Staying wins a tie, and then going straight on: that is what keeps it from shuddering. */
function bestCourse(body: MazeBody, grid: Grid, goal: number, canReverse: boolean): number {
  let course = STAY;
  let least = canReverse ? costOf(body, grid, body.tile, goal) : Infinity;
  for (let turn = 0; turn < DIRECTIONS; turn++) {
    const direction = (body.facing + turn) % DIRECTIONS;
    if (!isAllowed(body, grid, direction, canReverse)) continue;
    const cost = costOf(body, grid, grid.beside(body.tile, direction), goal);
    if (cost >= least) continue;
    least = cost;
    course = direction;
  }
  return course;
}

function aimAt({ target, pathAhead, world }: MazeBody, place: Readonly<Vector>): void {
  target.x = place.x;
  target.y = place.y;
  const { left, right, bottom, top } = world.level.box;
  if (place.x >= left && place.x <= right && place.y >= bottom && place.y <= top) pathAhead?.push(place.x, place.y);
}

function placeOf(run: Tick<MazeBody>, target?: Operand<"point">, marker?: Operand<"text">): Vector | undefined {
  if (target) return run.point(target);
  return marker ? markerCalled(run.body.world.level, run.text(marker)) : livingPlayer(run.body);
}

export const headTowards = defineMazeNode({
  ...movement,
  type: "head-towards",
  label: "Head towards",
  icon: "move",
  description:
    "Picks the one of four directions that leads nearest to a target, or stays if none is nearer. With no target it stays and fails.",
  params: {
    target: { type: "point", label: "Point or entity", description: "With none, the player.", optional: true },
    marker: markerParam,
    judge: {
      type: "choice",
      label: "Judges by",
      description: "A straight line ignores walls, so it can be fooled.",
      choices: ["shortest way", "straight line"],
      default: "shortest way",
    },
    mayReverse: { ...mayReverse, label: "May turn back or stay", default: true },
    until: {
      type: "choice",
      label: "Goes on",
      description: "When it succeeds: never, on the target's tile, or after one decision.",
      choices: ["for ever", "until there", "once"],
      default: "for ever",
    },
  },
  caption: ({ target, marker }) => `Towards ${target ?? marker ?? "the player"}`,
  tick(run, node) {
    const { body } = run;
    const { params } = node;
    const place = placeOf(run, params.target, params.marker);
    body.controls.course = STAY;
    if (!place)
      return params.marker && !params.target
        ? failForMarker(run, node, params.marker)
        : failForTarget(run, node, params.target);
    aimAt(body, place);
    const grid = Grid.of(body.world.level);
    let goal = params.judge === "shortest way" ? grid.tileNear(body.target) : -1;
    if (goal >= 0 && grid.stepsBetween(body.tile, goal) === UNREACHABLE) goal = -1;
    body.controls.course = bestCourse(body, grid, goal, run.boolean(params.mayReverse));
    if (params.until !== "until there") return params.until === "once" ? "success" : "running";
    return grid.gap(grid.tileNear(body.target), body) < grid.size / 2 ? "success" : "running";
  },
});

// The tile is kept as its number plus one, since memory starts at 0.
const DECIDED_FOR = 0;
const COURSE = 1;

export const headAtRandom = defineMazeNode({
  ...movement,
  type: "head-at-random",
  label: "Head at random",
  icon: "shuffle",
  description: "Picks any open direction, anew for each tile.",
  params: { mayReverse: { ...mayReverse, default: false }, once },
  memory: 2,
  caption: () => "Any open way",
  tick(run, node) {
    const { tile, world } = run.body;
    if (run.get(node, DECIDED_FOR) !== tile + 1) {
      run.set(node, DECIDED_FOR, tile + 1);
      run.set(node, COURSE, randomCourse(run, Grid.of(world.level), run.boolean(node.params.mayReverse)));
    }
    return steer(run, run.get(node, COURSE), node.params.once);
  },
});

export const followCorridor = defineMazeNode({
  ...movement,
  type: "follow-corridor",
  label: "Follow the corridor",
  icon: "corner-up-right",
  description: "Goes straight on where it can, else takes an open turn at random, and turns back only at a dead end.",
  params: { once },
  caption: () => "Straight on, or round the bend",
  tick(run, node) {
    const { tile, facing, world } = run.body;
    const grid = Grid.of(world.level);
    return steer(run, grid.isOpen(tile, facing) ? facing : randomCourse(run, grid, false), node.params.once);
  },
});

export const stayPut = defineMazeNode({
  ...movement,
  type: "stay-put",
  label: "Stay",
  icon: "pause",
  description: "Stops on the next tile and succeeds. It stays there until it is given another course.",
  params: {},
  tick({ body }) {
    body.controls.course = STAY;
    return "success";
  },
});

export const passTile = defineMazeNode({
  ...movement,
  type: "pass-tile",
  label: "Pass the tile",
  icon: "step-forward",
  description: "Keeps its course, and succeeds once it has left the tile ahead or has stopped there.",
  params: {},
  memory: 1,
  caption: () => "Until the next tile",
  tick(run, node) {
    const { tile, vx, vy } = run.body;
    const first = run.get(node, DECIDED_FOR);
    run.set(node, DECIDED_FOR, tile + 1);
    return first !== 0 && (first !== tile + 1 || (vx === 0 && vy === 0)) ? "success" : "running";
  },
});
