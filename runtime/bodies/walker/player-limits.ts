import type { LimitSpec } from "../../../schemas/catalogue/specs.ts";

const ofPlayer = (label: string, usual: number, description: string, unit?: string): LimitSpec => ({
  label,
  default: usual,
  min: 0,
  unit,
  description: `For the player, in the preview. ${description}`,
});

/** What the keys do for a body on foot. Behaviours have the verbs instead. */
export function playerLimits(attackDamage: number, dashDistance: number) {
  return {
    attackDamage: ofPlayer("Player's attack", attackDamage, "The damage of the swing on Space. With 0 it has none."),
    attackReach: ofPlayer("Player's reach", 1.9, "Of that swing.", "m"),
    shotDamage: ofPlayer("Player's shot", 0, "With no swing, Space fires a shot of this damage."),
    dashDistance: ofPlayer("Player's dash", dashDistance, "How far Shift takes it.", "m"),
    throwDistance: ofPlayer("Player's throw", 0, "With no dash, Shift throws a stone this far.", "m"),
  };
}
