// Entry point: load a bundle or behaviours, spawn agents, tick them, and define a game's own nodes.
export type { Behaviour } from "../schemas/formats/behaviour-types.ts";
export type { Bundle } from "../schemas/formats/bundle-types.ts";
export type { CueData, EventData } from "../schemas/formats/events.ts";
export type { Point, Value } from "../schemas/formats/values.ts";
export type { Outcome, Status } from "../schemas/program/instructions.ts";
export { LoadError } from "../schemas/program/program.ts";
export type { ActiveElement, Agent } from "./agents/agent.ts";
export {
  type BodyDefinition,
  type Call,
  defineCondition,
  defineNode,
  type FunctionDefinition,
  type FunctionType,
  type LoadedNode,
  type NodeDefinition,
  type NodeType,
  nodesFor,
  type Position,
  type SenseDefinition,
  type Tick,
} from "./agents/definition.ts";
export type { ElementInfo, VariableHandle } from "./agents/elements.ts";
export type { Extensions } from "./agents/library.ts";
export type { Report, Tracer } from "./agents/observing.ts";
export { BundleError } from "./agents/refusal.ts";
export type { AgentRuntime, GameOptions, SpawnOptions } from "./agents/runtime.ts";
export type { Loss, RuntimeSnapshot } from "./agents/snapshot.ts";
export type { HeatGrid, MarkStyle, Tone, Working, WorkingRow } from "./agents/working.ts";
export type { Blow, Position3, Presence, Shot, WorldAdapter } from "./agents/world-adapter.ts";
export { Runtime, type RuntimeOptions } from "./bundle/behaviour-runtime.ts";
export type { Bindings, BoundAgent } from "./bundle/bindings.ts";
export { load } from "./bundle/load.ts";
export type { LoadedProject, LoadOptions } from "./bundle/project.ts";
