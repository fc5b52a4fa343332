import type { Node } from "../../compiler/core/elements.ts";
import type { Working } from "../../runtime/index.ts";
import type { Body } from "../../runtime/world.ts";
import type { Facts } from "../../schemas/program/facts.ts";

/** What a character verb has reported, and where to show it. */
export interface Shown {
  node: Node;
  values: number[];
  /** The same values, with their texts. */
  given: Facts;
  /** Only the preview has the world at hand. */
  body: Body | undefined;
  working: Working;
}

export type View = (shown: Shown) => void;
