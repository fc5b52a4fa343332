// Entry point for tools: the game's side of the debugger, which the preview uses too. It is no promise to games.
export type { Operand } from "./agents/elements.ts";
export { NOWHERE } from "./agents/operations.ts";
export { Breakpoints } from "./link/breakpoints.ts";
export { carryOver, isSame } from "./link/carry-over.ts";
export { Journal, type Listener, type Notes, refTo } from "./link/journal.ts";
export { conditionFaultIn, conditionObserver, observerOf } from "./link/observer.ts";
export { senseReadings, statesInWords } from "./link/readings.ts";
export { together } from "./link/tracers.ts";
export { type Mark, type NodeWorking, recorder, workingOf } from "./link/working.ts";
export { barInWords, short, showOnBody } from "./toolbox/planning/captions.ts";
export { CANCELS_OUT } from "./toolbox/steering/cancelling.ts";
export { FAR } from "./toolbox/world/senses.ts";
