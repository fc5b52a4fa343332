// Who holds which slot of the formations that stand in a level.
import { distance, type Vector } from "../../maths/plane.ts";
import type { PlacedFormation } from "./formations.ts";

type Formations = readonly PlacedFormation[];

export function formationHolding(formations: Formations, id: number): PlacedFormation | undefined {
  for (let i = 0; i < formations.length; i++) if (formations[i]!.state.holders.includes(id)) return formations[i];
  return undefined;
}

export function releaseSlotOf(formations: Formations, id: number): void {
  const holders = formationHolding(formations, id)?.state.holders;
  if (holders) holders[holders.indexOf(id)] = 0;
}

export function isWanted(formation: PlacedFormation, name: string): boolean {
  return name === "" || formation.name === name;
}

/** Of formations that would do, one that the level places beats one that it does not, and then the nearest wins. */
function isBetter(formation: PlacedFormation, best: PlacedFormation | undefined, place: Readonly<Vector>): boolean {
  if (!best || !best.placement !== !formation.placement) return !best?.placement;
  return distance(formation.state, place) < distance(best.state, place);
}

/** It keeps a slot that suits already, and gives up one that does not only for a better. */
export function claimSlotFor(
  formations: Formations,
  id: number,
  place: Readonly<Vector>,
  name: string,
  role: string,
  rank: number,
): boolean {
  const own = formationHolding(formations, id);
  if (own && isWanted(own, name) && own.suits(own.state.holders.indexOf(id), role, rank)) return true;
  let best: PlacedFormation | undefined;
  for (let i = 0; i < formations.length; i++) {
    const formation = formations[i]!;
    if (isWanted(formation, name) && formation.freeSlot(role, rank) >= 0 && isBetter(formation, best, place))
      best = formation;
  }
  if (!best) return false;
  releaseSlotOf(formations, id);
  best.state.holders[best.freeSlot(role, rank)] = id;
  return true;
}
