import { patrol as rule } from "../../../compiler/characters/rounds.ts";
import { atSpeed, speedParam } from "../../../schemas/catalogue/shared-params.ts";
import type { Status } from "../../../schemas/program/instructions.ts";
import { TIME_TOLERANCE } from "../../../schemas/program/instructions.ts";
import type { LoadedNode, Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import { distance } from "../../maths/plane.ts";
import { fail } from "../../toolbox/world/failures.ts";
import type { Waypoint } from "../../toolbox/world/level-map.ts";
import { asDronesDo, type DroneBody, defineDroneNode, forDrones } from "./body.ts";
import { FLIGHT_MEMORY, fly, goalAt } from "./flight.ts";

/** Beyond this the oldest steps after home are forgotten, so that a drone that never turns back stays small. */
const LONGEST_TRAIL = 256;
const NO_WAYPOINT = "the level has no waypoint";

export function currentWaypoint({ memory: { trail }, world }: DroneBody): Waypoint | undefined {
  return world.level.waypoints[trail.at(-1) ?? -1];
}

/** A random link other than the way it came, which it takes only at a dead end; -1 with no links. */
function randomLink(run: Tick<DroneBody>): number {
  const links = currentWaypoint(run.body)?.links;
  if (!links || links.length < 2) return links?.[0] ?? -1;
  const back = links.indexOf(run.body.memory.cameFrom);
  const pick = Math.floor(run.random() * (back < 0 ? links.length : links.length - 1));
  return links[back >= 0 && pick >= back ? pick + 1 : pick]!;
}

function stepTo({ memory }: DroneBody, waypoint: number): void {
  if (memory.waited) memory.waited = 0;
  memory.cameFrom = memory.trail.at(-1)!;
  if (memory.trail.push(waypoint) <= LONGEST_TRAIL) return;
  memory.trail.copyWithin(1, 2).pop();
}

function flyToCurrent(run: Tick<DroneBody>, node: LoadedNode, speed: Operand<"number"> | undefined): Status {
  const { body } = run;
  const waypoint = currentWaypoint(body);
  if (!waypoint) return fail(run, node, NO_WAYPOINT);
  const goal = goalAt(run, waypoint, speed);
  const stopsThere = node.type === "patrol" && body.world.level.all("waypoint")[body.memory.trail.at(-1)!]?.wait;
  goal.endSpeed = stopsThere ? 0 : goal.speed * 0.4;
  if (!fly(run, node, goal)) return "failure";
  return distance(body, waypoint) <= body.radius * 2 ? "success" : "running";
}

const movement = { ...forDrones, category: "movement", needs: "waypoint" } as const;

/** Counts this tick towards the wait that its present waypoint asks for. False once that is over. */
function waitsOn({ body, dt }: Tick<DroneBody>): boolean {
  const { memory, controls, world } = body;
  const { wait = 0, heading } = world.level.all("waypoint")[memory.trail.at(-1)!] ?? {};
  if ((memory.waited ?? 0) >= wait - TIME_TOLERANCE) return false;
  memory.waited = (memory.waited ?? 0) + dt;
  controls.look = heading !== undefined;
  controls.aim = heading ?? controls.aim;
  return true;
}

export const patrol = defineDroneNode({
  ...asDronesDo(rule),
  params: { speed: speedParam },
  memory: FLIGHT_MEMORY,
  tick(run, node) {
    const { body } = run;
    if (body.memory.trail.length === 0) return fail(run, node, NO_WAYPOINT);
    const status = flyToCurrent(run, node, node.params.speed);
    const isThere = status === "success" || (status === "running" && body.memory.waited);
    if (isThere ? waitsOn(run) : status === "running") return "running";
    const link = randomLink(run);
    stepTo(body, link >= 0 ? link : (body.memory.trail.at(-1)! + 1) % body.world.level.waypoints.length);
    return "running";
  },
});

export const flyToWaypoint = defineDroneNode({
  ...movement,
  type: "fly-to-waypoint",
  label: "Fly to waypoint",
  icon: "map-pin",
  description: "Flies round walls to its present waypoint, which at first is home. Fails if there is no way.",
  params: { speed: speedParam },
  memory: FLIGHT_MEMORY,
  caption: ({ speed }) => atSpeed("Fly there", speed),
  tick: (run, node) => flyToCurrent(run, node, node.params.speed),
});

export const pickLink = defineDroneNode({
  ...movement,
  type: "pick-link",
  label: "Pick a link",
  icon: "dices",
  description: "Makes a random linked waypoint its present one, and counts a step. It turns back only at a dead end.",
  params: {},
  caption: () => "One step on, at random",
  tick(run, node) {
    const link = randomLink(run);
    if (link < 0) return fail(run, node, currentWaypoint(run.body) ? "its waypoint has no links" : NO_WAYPOINT);
    stepTo(run.body, link);
    return "success";
  },
});

export const stepBack = defineDroneNode({
  ...movement,
  type: "step-back",
  label: "Step back",
  icon: "undo-2",
  description: "Makes the waypoint before its present one the present one, and takes a step off. Fails at home.",
  params: {},
  caption: () => "One step towards home",
  tick(run, node) {
    const { memory } = run.body;
    if (memory.trail.length < 2) return fail(run, node, "it is at home, with no step to take back");
    memory.cameFrom = memory.trail.pop()!;
    return "success";
  },
});
