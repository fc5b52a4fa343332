import type { FormationSlot } from "../../../schemas/formats/formation.ts";
import type { LoadedNode, Tick } from "../../agents/definition.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import { fail } from "../../toolbox/world/failures.ts";
import type { PlacedFormation } from "../../toolbox/world/formations.ts";
import { atSpeed, speedParam } from "../../toolbox/world/targets.ts";
import type { Body } from "../../toolbox/world/world.ts";
import { type DroneBody, defineDroneNode, forDrones } from "./body.ts";
import { FLIGHT_MEMORY, fly, goalAt } from "./flight.ts";

const position: Vector = { x: 0.5, y: 0.5 };

/** Where its slot is now. The result is reused. */
export function slotPosition(body: DroneBody): Readonly<Vector> | undefined {
  const formation = body.world.formationOf(body);
  formation?.locate(formation.state.holders.indexOf(body.id), position);
  return formation && position;
}

export function slotOf(body: DroneBody): FormationSlot | undefined {
  const formation = body.world.formationOf(body);
  return formation?.slots[formation.state.holders.indexOf(body.id)];
}

function isWanted(formation: PlacedFormation, name: string): boolean {
  return name === "" || formation.name === name;
}

/** Of formations that would do, one that the level places beats one that it does not, and then the nearest wins. */
function isBetter(formation: PlacedFormation, best: PlacedFormation | undefined, body: Body): boolean {
  if (!best || !best.placement !== !formation.placement) return !best?.placement;
  return distance(formation.state, body) < distance(best.state, body);
}

/** It keeps a slot that suits already, and gives up one that does not only for a better. */
export function claimFreeSlot(body: Body, name: string, role: string, rank: number): boolean {
  const { world } = body;
  const own = world.formationOf(body);
  if (own && isWanted(own, name) && own.suits(own.state.holders.indexOf(body.id), role, rank)) return true;
  let best: PlacedFormation | undefined;
  for (let i = 0; i < world.formations.length; i++) {
    const formation = world.formations[i]!;
    if (isWanted(formation, name) && formation.freeSlot(role, rank) >= 0 && isBetter(formation, best, body))
      best = formation;
  }
  if (!best) return false;
  world.releaseSlot(body);
  best.state.holders[best.freeSlot(role, rank)] = body.id;
  return true;
}

function failForSlot(run: Tick<DroneBody>, node: LoadedNode, name: string): "failure" {
  if (!run.isExplaining) return "failure";
  const exists = run.body.world.formations.some((formation) => isWanted(formation, name));
  return fail(run, node, exists ? "no slot that suits it is free" : `there is no formation${name && ` "${name}"`}`);
}

const movement = { ...forDrones, category: "movement" } as const;
const formationParam = {
  type: "text",
  label: "Formation",
  description: "With none, the nearest that has room.",
  refersTo: { file: "formation" },
  default: "",
} as const;

export const claimSlot = defineDroneNode({
  ...movement,
  type: "claim-slot",
  label: "Claim a slot",
  icon: "locate-fixed",
  description: "Takes the first free slot of a formation, until it releases it or dies. Fails if none is free.",
  params: {
    formation: formationParam,
    role: { type: "text", label: "Role", description: "With none, any.", default: "" },
    rank: { type: "number", label: "Rank", description: "With none, any.", min: 1, whole: true, optional: true },
  },
  caption: ({ formation, role, rank }) =>
    `Claim ${role ?? "a"} slot${rank ? ` in rank ${rank}` : ""}${formation ? ` of ${formation}` : ""}`,
  tick(run, node) {
    const { formation, role, rank } = node.params;
    return claimFreeSlot(run.body, run.text(formation), run.text(role), rank ? run.number(rank) : 0)
      ? "success"
      : failForSlot(run, node, run.text(formation));
  },
});

const CLAIMED_HERE = FLIGHT_MEMORY;

export const holdSlot = defineDroneNode({
  ...movement,
  type: "hold-slot",
  neverSucceeds: true,
  label: "Hold slot",
  icon: "grip",
  description: "Flies to its slot and keeps to it. With no slot, it claims one for as long as this runs, or fails.",
  params: { formation: formationParam, speed: speedParam },
  memory: FLIGHT_MEMORY + 1,
  caption: ({ formation, speed }) => atSpeed(`Keep to ${formation ?? "its slot"}`, speed),
  tick(run, node) {
    const { body } = run;
    if (!body.world.formationOf(body)) {
      if (!claimFreeSlot(run.body, run.text(node.params.formation), "", 0))
        return failForSlot(run, node, run.text(node.params.formation));
      run.set(node, CLAIMED_HERE, 1);
    }
    const { state } = body.world.formationOf(body)!;
    const goal = goalAt(run, slotPosition(body)!, node.params.speed);
    goal.vx = state.vx;
    goal.vy = state.vy;
    // A slot that is out of reach may come within it as the formation moves, so this keeps running.
    fly(run, node, goal);
    return "running";
  },
  exit(run, node) {
    if (run.get(node, CLAIMED_HERE) === 1) run.body.world.releaseSlot(run.body);
  },
});

export const releaseSlot = defineDroneNode({
  ...movement,
  type: "release-slot",
  label: "Release slot",
  icon: "locate-off",
  description: "Frees its slot for another.",
  params: {},
  tick({ body }) {
    body.world.releaseSlot(body);
    return "success";
  },
});
