// Entry point: think rates, spread phases and levels of detail.
export type { Thinking } from "../schemas/formats/thinking.ts";
export { advancePace, newPace, type Pace, spreadPhases } from "./toolbox/scheduling/pace.ts";
export { Scheduler, type SchedulerOptions, type SchedulerSnapshot } from "./toolbox/scheduling/scheduler.ts";
