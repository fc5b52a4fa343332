// Entry point for tools: the game's side of the debugger, which the preview uses too. It is no promise to games.

export { NOWHERE } from "../schemas/program/instructions.ts";
export type { Operand } from "./agents/elements.ts";
export { Breakpoints } from "./link/breakpoints.ts";
export { carryOver, isSame } from "./link/carry-over.ts";
export { Journal, type Listener, type Notes, refTo } from "./link/journal.ts";
export { conditionFaultIn, conditionObserver, observerOf } from "./link/observer.ts";
export { senseReadings, statesInWords } from "./link/readings.ts";
export { together } from "./link/tracers.ts";
export { type Mark, type NodeWorking, recorder, workingOf } from "./link/working.ts";
export { flightFile } from "./recorder/file.ts";
export { RecordedTexts } from "./replay/recorded-texts.ts";
export { DamagedRecording, type FlightRecord, type RecordedTick, RecordReader } from "./replay/records.ts";
export { type Meddling, Replayer } from "./replay/replayer.ts";
export { type FlightContent, isFlightFile, unframe } from "./replay/unframe.ts";
export { worldOf } from "./toolbox/adapter/built-in-scene.ts";
export { scoresKey } from "./toolbox/adapter/minds.ts";
export { soundDistance, wayOfSound } from "./toolbox/adapter/sound.ts";
export { barInWords, short, showOnBody } from "./toolbox/planning/captions.ts";
export { CANCELS_OUT } from "./toolbox/steering/cancelling.ts";
export { hasTag } from "./toolbox/tactics/definition.ts";
export { certaintyOf, type Memory, recall } from "./toolbox/world/knowledge.ts";
export { FAR, isEnemy } from "./toolbox/world/senses.ts";
export { sightingOf } from "./toolbox/world/sight.ts";
export { skeletonOf } from "./toolbox/world/skeleton.ts";
