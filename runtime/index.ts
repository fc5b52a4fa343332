// Entry point: load a bundle or behaviours, spawn agents, tick them, and define a game's own nodes.
export type { Behaviour } from "../schemas/formats/behaviour-types.ts";
export type { Bundle } from "../schemas/formats/bundle-types.ts";
export type { Point, Value } from "../schemas/formats/values.ts";
export type { Bindings, BoundAgent } from "./bundle/bindings.ts";
export type { Call } from "./bundle/handlers.ts";
export { type LoadedProject, type LoadOptions, load } from "./bundle/load.ts";
export { BundleError } from "./bundle/read.ts";
export type { ActiveElement } from "./core/active.ts";
export type { Agent } from "./core/agent.ts";
export {
  type BodyDefinition,
  defineCondition,
  defineNode,
  type FunctionDefinition,
  type LoadedNode,
  type NodeDefinition,
  nodesFor,
  type Tick,
} from "./core/definition.ts";
export {
  type ElementInfo,
  LoadError,
  type Outcome,
  type Report,
  type Status,
  type Tracer,
  type VariableHandle,
} from "./core/program.ts";
export { Runtime, type RuntimeOptions, type SpawnOptions } from "./core/runtime.ts";
export type { RuntimeSnapshot } from "./core/snapshot.ts";
export type { HeatGrid, MarkStyle, Tone, Working, WorkingRow } from "./core/working.ts";
