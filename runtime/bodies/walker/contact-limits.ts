import type { LimitSpec } from "../../../schemas/catalogue/specs.ts";

/** How a walker or a platformer takes a blow, and what touching it does. */
export const contactLimits = {
  knockback: {
    label: "Knockback taken",
    default: 1,
    min: 0,
    description: "A factor on how hard blows throw it. With 0 it stands its ground.",
  },
  touchDamage: { label: "Damage on touch", default: 0, min: 0, description: "To an enemy, twice a second at most." },
} as const satisfies Record<string, LimitSpec>;
