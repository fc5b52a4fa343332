import { carKit } from "./car/kit.ts";
import type { Feature } from "./common/feature.ts";
import type { Kit } from "./common/kit.ts";
import type { BodyModel } from "./common/model.ts";
import { droneKit } from "./drone/kit.ts";
import { mazeKit } from "./maze/kit.ts";
import { planeKit } from "./plane/kit.ts";
import { platformerKit } from "./platformer/kit.ts";
import { walkerKit } from "./walker/kit.ts";

export const kits: readonly Kit[] = [droneKit, planeKit, carKit, mazeKit, walkerKit, platformerKit];

export const bodyModels: ReadonlyMap<string, BodyModel> = new Map(
  kits.flatMap(({ models }) => models).map((model) => [model.definition.type, model]),
);

export const features: readonly Feature[] = kits.flatMap((kit) => kit.features);
