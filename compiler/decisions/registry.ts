import type { NodeRule } from "../core/rule.ts";
import { decide, way } from "./decide.ts";
import { fuzzy } from "./fuzzy.ts";
import { goalAction, goals } from "./goals.ts";
import { chance, thinkEvery } from "./imperfect.ts";
import { randomSelector, randomSequence, weighted } from "./random.ts";
import { option, utilitySelector } from "./utility.ts";

/** The decisions, in the palette's order. A game ships them only if it imports them. */
export const decisionRules: readonly NodeRule[] = [
  decide,
  way,
  randomSelector,
  weighted,
  randomSequence,
  utilitySelector,
  option,
  fuzzy,
  goals,
  goalAction,
  thinkEvery,
  chance,
];
