// Entry point: explaining ticks, and going on under an edited behaviour. A game that ships without it pays nothing for it.

export { Breakpoints } from "./debug/breakpoints.ts";
export { carryOver } from "./debug/carry-over.ts";
export { Explainer as explainer } from "./debug/explainer.ts";
export { Journal, type Listener, type Notes, refTo } from "./debug/journal.ts";
export { conditionFaultIn, conditionObserver, observerOf } from "./debug/observer.ts";
export { Profile } from "./debug/profiler.ts";
export { senseReadings, statesInWords } from "./debug/readings.ts";
export { type CitedTest, type Explanation, explainTick, type Reason, reasonsById } from "./debug/reasons.ts";
export { rounded } from "./debug/words.ts";
export { type Mark, type NodeWorking, workingOf } from "./debug/working.ts";
export { CANCELS_OUT } from "./toolbox/steering/cancelling.ts";
export { FAR } from "./toolbox/world/senses.ts";
