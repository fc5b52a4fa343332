// The operations on a level: its waypoints and formations, and in Sortie's own World its influence maps and orders.
import { MAP_STATES } from "../../../schemas/program/world-operations.ts";
import { hasTag } from "../tactics/definition.ts";
import { influenceAt, mapCalled } from "../tactics/influence.ts";
import type { Spot } from "../world/knowledge.ts";
import { mindOf } from "../world/minds.ts";
import { claimSlotFor, formationHolding, isWanted, releaseSlotOf } from "../world/slots.ts";
import type { Body } from "../world/world.ts";
import { worldOf } from "./built-in-scene.ts";
import type { Call, Operations } from "./call.ts";
import { metresBetween } from "./enemies.ts";
import { lacking } from "./scene.ts";

/** Seconds. A map that nobody has worked on for this long is not worth waiting for. */
const ABANDONED = 2;

const spot: Required<Spot> = { x: 0.5, y: 0.5, z: 0.5 };

/** The result is reused. */
function placeOfWaypoint({ scene, run }: Call, number: number): Readonly<Spot> {
  const { at, z = 0 } = scene.level.all("waypoint")[number]!;
  spot.x = at[0];
  spot.y = at[1];
  spot.z = run.dimensions === 3 ? z : 0;
  return spot;
}

const bodyInWorld = ({ agent }: Call) =>
  worldOf(agent.body) ? (agent.body as Body) : lacking("influence maps and orders");

export const LEVEL_OPERATIONS = {
  "list waypoints"(call) {
    const { scene, list } = call;
    const [tag, origin, within] = [call.text(0), call.place(1), call.number(4)];
    const gapTo = (number: number) => metresBetween(scene, origin, placeOfWaypoint(call, number));
    list.length = 0;
    for (const [number, waypoint] of scene.level.all("waypoint").entries())
      if (hasTag(waypoint, tag) && gapTo(number) <= within) list.push(number);
    call.give(list.sort((a, b) => gapTo(a) - gapTo(b)).length);
  },
  waypoint(call) {
    const { level } = call.scene;
    const number = call.number(0);
    const waypoint = level.all("waypoint")[number];
    if (!waypoint) return;
    call.give(1);
    call.givePlace(1, placeOfWaypoint(call, number));
    call.give(waypoint.wait ?? 0, 4);
    call.give(waypoint.heading ?? Number.NaN, 5);
    call.give(level.waypoints[number]!.links.length, 6);
  },
  "linked waypoint": (call) => call.give(call.scene.level.waypoints[call.number(0)]?.links[call.number(1)] ?? 0),
  "claim slot"(call) {
    const { scene, agent } = call;
    const { formations } = scene;
    const [name, body] = [call.text(0), scene.findBody(agent)];
    if (body && claimSlotFor(formations, scene.knower(agent).id, body, name, call.text(1), call.number(2)))
      call.give(1);
    else if (!formations.some((formation) => isWanted(formation, name))) call.give(-1);
  },
  slot(call) {
    const { id } = call.scene.knower(call.agent);
    const formation = formationHolding(call.scene.formations, id);
    if (!formation) return;
    const { holders, z = 0, vx, vy, heading } = formation.state;
    formation.locate(holders.indexOf(id), spot);
    spot.z = z;
    call.give(1);
    call.givePlace(1, spot);
    call.give(vx, 4);
    call.give(vy, 5);
    call.give(heading, 6);
  },
  "release slot": ({ scene, agent }) => releaseSlotOf(scene.formations, scene.knower(agent).id),
  "map state"(call) {
    const body = bodyInWorld(call);
    const map = mapCalled(body, call.text(0));
    if (!map) return;
    const isKept = body.world.state.time - map.keptAt < ABANDONED;
    call.give(MAP_STATES.indexOf(map.values.length > 0 ? "ready" : isKept ? "coming" : "abandoned"));
  },
  "influence at"(call) {
    const body = bodyInWorld(call);
    call.give(influenceAt(body.world, mapCalled(body, call.text(0)), call.place(1)));
  },
  "order place": (call) => call.givePlace(0, mindOf(bodyInWorld(call)).order?.place),
} satisfies Operations<string>;
