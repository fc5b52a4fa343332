// Entry point: runs an export's compiled programs. A game that imports only this ships no compiler.
export { defineCondition, defineNode, nodesFor } from "./agents/definition.ts";
export { BundleError } from "./agents/refusal.ts";
export { loadPrograms } from "./bundle/load-programs.ts";
