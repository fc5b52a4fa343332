// Entry point: ways to decide beyond the selector: decision trees, chance, utility, fuzzy logic, goals and plans.
import { decisionRules } from "../compiler/decisions/registry.ts";
import type { NodeType } from "./agents/definition.ts";
import { plan, planAction } from "./toolbox/planning/plan.ts";

/** All that a game with compiled programs needs of these: the other decisions are in its programs. */
export const planNodes: readonly NodeType[] = [plan, planAction];

export const decisionNodes: readonly NodeType[] = [...decisionRules, ...planNodes];
