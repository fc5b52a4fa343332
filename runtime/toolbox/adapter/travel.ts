// Go to and Follow route, in a game's own world. The game finds the way.
import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import type { Status } from "../../../schemas/program/instructions.ts";
import { NOWHERE } from "../../../schemas/program/instructions.ts";
import { TRAVEL, type WorldPart } from "../../../schemas/program/world-operations.ts";
import type { Agent } from "../../agents/agent.ts";
import type { LoadedNode, Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import type { Position3, Presence } from "../../agents/world-adapter.ts";
import { clamp, length } from "../../maths/plane.ts";
import { sampleRoute } from "../navigation/smooth-route.ts";
import { fail, failForMarker, failForTarget } from "../world/failures.ts";
import type { Spot } from "../world/knowledge.ts";
import { copyPlace } from "./enemies.ts";
import { bodyOf, type Scene } from "./scene.ts";

interface Params {
  target?: Operand<"point">;
  marker?: Operand<"text">;
  route?: Operand<"text">;
  speed?: Operand<"number">;
  within: Operand<"number">;
  lookAhead: Operand<"number">;
}

const paramsOf = (node: LoadedNode) => node.params as unknown as Params;

/** In a Follow route's memory: the point that it heads for, from 1. */
const NEXT_POINT = 0;
/** In radii: how near it comes to a point at which the route turns back. */
const TURNING_REACH = 1.5;
const NO_WAY = "the game found no way there";

const goal: Position3 = { x: 0.5, y: 0.5, z: 0.5 };

/** What one of these nodes asks for. Nothing for any other node. */
export function needsOfTravel(node: LoadedNode): WorldPart[] | undefined {
  const { target, marker } = paramsOf(node);
  if (node.type === "follow-route") return ["moveTo", "locate", "level"];
  return node.type === "go-to" ? ["moveTo", "locate", target ? "locate" : marker ? "level" : "player"] : undefined;
}

/** The adapter's `moveTo`, at a speed that the body can do. */
export function moveWithinLimits(scene: Scene, agent: Agent, place: Position3, speed: number, within: number): Status {
  const body = bodyOf(scene, agent);
  const status = scene.adapter.moveTo(agent, place, clamp(speed, 0, body.topSpeed) || 0, within);
  if (TRAVEL.includes(status)) return status;
  throw new TypeError(`moveTo answered ${String(status)}, not "running", "success" or "failure".`);
}

function placeOf(scene: Scene, run: Tick, { target, marker }: Params): Readonly<Spot> | undefined {
  if (target) return run.point(target);
  if (!marker) return scene.find(scene.adapter.player);
  const found = scene.level.named("marker", run.text(marker));
  if (!found) return undefined;
  goal.x = found.at[0];
  goal.y = found.at[1];
  goal.z = run.agent.population.dimensions === 3 ? (found.z ?? 0) : 0;
  return goal;
}

function goTo(scene: Scene, run: Tick, node: LoadedNode): Status {
  const params = paramsOf(node);
  const { target, marker, speed, within } = params;
  const pace = speed ? run.number(speed) : Infinity;
  const place = placeOf(scene, run, params);
  if (!place || place.x === NOWHERE)
    return marker && !target ? failForMarker(run, node, marker) : failForTarget(run, node, target);
  copyPlace(goal, place);
  const status = moveWithinLimits(scene, run.agent, goal, pace, run.number(within));
  return status === "failure" ? fail(run, node, NO_WAY) : status;
}

const samples = new WeakMap<LevelObjectOf<"route">, Point[]>();

const gapTo = (body: Presence, point: Point) => length(point[0] - body.x, point[1] - body.y);

function nearestOf(points: readonly Point[], body: Presence): number {
  let nearest = 0;
  for (let i = 1; i < points.length; i++) if (gapTo(body, points[i]!) < gapTo(body, points[nearest]!)) nearest = i;
  return nearest;
}

/** By more than a right angle. Looking ahead there would cut off the far end of the route. */
function turnsBackAt(points: readonly Point[], at: number, isLooped = false): boolean {
  const count = points.length;
  if (!isLooped && (at === 0 || at === count - 1)) return false;
  const before = points[(at + count - 1) % count]!;
  const point = points[at]!;
  const after = points[(at + 1) % count]!;
  return (point[0] - before[0]) * (after[0] - point[0]) + (point[1] - before[1]) * (after[1] - point[1]) < 0;
}

/** From point to point of the line as it is drawn. A route has no heights, so it keeps to its own. */
function followRoute(scene: Scene, run: Tick, node: LoadedNode): Status {
  const { route: name, speed, lookAhead } = paramsOf(node);
  const route = name ? scene.level.named("route", run.text(name)) : scene.level.all("route")[0];
  if (!route) return fail(run, node, `the level has no route${name && run.isExplaining ? ` "${run.text(name)}"` : ""}`);
  if (!samples.has(route)) samples.set(route, sampleRoute(route.points, route));
  const points = samples.get(route)!;
  const [seconds, pace] = [run.number(lookAhead), speed ? run.number(speed) : Infinity];
  const body = bodyOf(scene, run.agent);
  const kept = run.get(node, NEXT_POINT) - 1;
  let next = points[kept] ? kept : nearestOf(points, body);
  const within = 2 * body.radius;
  const reach = turnsBackAt(points, next, route.looped)
    ? TURNING_REACH * body.radius
    : within + length(body.vx, body.vy) * seconds;
  const isPassed = gapTo(body, points[next]!) <= reach;
  if (isPassed && (route.looped || next + 1 < points.length)) next = (next + 1) % points.length;
  run.set(node, NEXT_POINT, next + 1);
  const isEnd = !route.looped && next + 1 === points.length;
  goal.x = points[next]![0];
  goal.y = points[next]![1];
  goal.z = body.z;
  const status = moveWithinLimits(scene, run.agent, goal, pace, isEnd ? within : 0);
  return status === "failure" ? fail(run, node, NO_WAY) : isEnd ? status : "running";
}

export function travel(scene: Scene, run: Tick, node: LoadedNode): Status {
  return node.type === "go-to" ? goTo(scene, run, node) : followRoute(scene, run, node);
}
