// What Attack and Shoot share.
import { type Numeric, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import { character } from "./world.ts";

export const weapon = { ...character, category: "combat", callsGame: true, needsEveryTick: true } as const;

export const seconds = <const Usual extends number>(label: string, usual: Usual, description: string) =>
  ({ type: "number", label, description, unit: "s", min: 0, default: usual }) as const;

export const harmParams = {
  damage: { type: "number", label: "Damage", min: 0, default: 10 },
  knockback: {
    type: "number",
    label: "Knockback",
    description: "The speed at which it throws its victim back.",
    unit: "m/s",
    min: 0,
    default: 0,
  },
  name: {
    type: "text",
    label: "Cue",
    description: "Given to the game as it starts, to play the animation, with the wind-up's seconds as its amount.",
    optional: true,
  },
} as const;

export type Weapon = Node<typeof harmParams>;

export const nameOf = ({ params }: Weapon): Value => params.name ?? Value.text("");

export function cueStart(code: Builder, node: Weapon, target: Numeric, windUp: Value): void {
  if (!node.params.name) return;
  code.apply("cue", [node.index, node.params.name, target, windUp, 0, 0, 0, 0]).load(code);
  code.stopIfLeaving(node);
}
