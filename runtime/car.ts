// Entry point: the car's verbs and senses, and the race-keeping that a game runs beside its own physics.

import type { BodyDefinition } from "./agents/definition.ts";
import { car } from "./bodies/car/index.ts";

export { type CarBody, type CarControls, forwardSpeed, fullLock, isTrain, type Train } from "./bodies/car/body.ts";
export { obeyControlPoints } from "./bodies/car/control-points.ts";
export { type Course, coursesOf } from "./bodies/car/course.ts";
export { placeAtCheckpoint, trackProgress } from "./bodies/car/progress.ts";
export { leadOverPlayer } from "./bodies/car/senses.ts";
export { TRAIN_HALF_WIDTH } from "./bodies/car/way.ts";
export { distancesAlong, RouteLine } from "./toolbox/navigation/route-line.ts";
export { car };

export const carBodies: readonly BodyDefinition<never>[] = [car];
