import { holdSlot as rule } from "../../../compiler/characters/rounds.ts";
import { formationParam, speedParam } from "../../../schemas/catalogue/shared-params.ts";
import type { FormationSlot } from "../../../schemas/formats/formation.ts";
import type { LoadedNode, Tick } from "../../agents/definition.ts";
import type { Vector } from "../../maths/plane.ts";
import { fail } from "../../toolbox/world/failures.ts";
import { claimSlotFor, isWanted } from "../../toolbox/world/slots.ts";
import type { Body } from "../../toolbox/world/world.ts";
import { asDronesDo, type DroneBody, defineDroneNode } from "./body.ts";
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

export function claimFreeSlot(body: Body, name: string, role: string, rank: number): boolean {
  return claimSlotFor(body.world.formations, body.id, body, name, role, rank);
}

function failForSlot(run: Tick<DroneBody>, node: LoadedNode, name: string): "failure" {
  if (!run.isExplaining) return "failure";
  const exists = run.body.world.formations.some((formation) => isWanted(formation, name));
  return fail(run, node, exists ? "no slot that suits it is free" : `there is no formation${name && ` "${name}"`}`);
}

const CLAIMED_HERE = FLIGHT_MEMORY;

export const holdSlot = defineDroneNode({
  ...asDronesDo(rule),
  params: { formation: formationParam, speed: speedParam },
  memory: FLIGHT_MEMORY + 1,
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
