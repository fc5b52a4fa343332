// Entry point: ways to decide beyond the selector: decision trees, chance, utility, fuzzy logic, goals and plans.
import type { NodeDefinition } from "./core/definition.ts";
import { decide, way } from "./decisions/decide.ts";
import { fuzzy } from "./decisions/fuzzy.ts";
import { goalAction, goals } from "./decisions/goals.ts";
import { chance, thinkEvery } from "./decisions/imperfect.ts";
import { plan, planAction } from "./decisions/plan.ts";
import { randomSelector, randomSequence, weighted } from "./decisions/random.ts";
import { option, utilitySelector } from "./decisions/utility.ts";

export const decisionNodes: readonly NodeDefinition[] = [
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
  plan,
  planAction,
  thinkEvery,
  chance,
];
