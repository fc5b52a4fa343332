// Entry point: keeps the last minutes of a game's agents, for the editor to replay. It needs no editor and no zod.
export { type FlightRecorder, type RecorderOptions, startRecorder } from "./recorder/recorder.ts";
