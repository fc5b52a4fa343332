import type { Kit } from "../common/kit.ts";
import { controlPoints } from "./control-points.ts";
import { carModel } from "./model.ts";
import { reviewRoads } from "./review.ts";
import { trains } from "./trains.ts";

export const carKit: Kit = { models: [carModel], features: [controlPoints, trains], reviewLevel: reviewRoads };
