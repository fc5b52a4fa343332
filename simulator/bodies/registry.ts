import { carKit } from "./car/kit.ts";
import { droneKit } from "./drone/kit.ts";
import type { Feature } from "./feature.ts";
import type { Kit } from "./kit.ts";
import { mazeKit } from "./maze/kit.ts";
import type { BodyModel } from "./model.ts";
import { planeKit } from "./plane/kit.ts";
import { walkerKit } from "./walker/kit.ts";

export const kits: readonly Kit[] = [droneKit, planeKit, carKit, mazeKit, walkerKit];

export const bodyModels: ReadonlyMap<string, BodyModel> = new Map(
  kits.flatMap(({ models }) => models).map((model) => [model.definition.type, model]),
);

export const features: readonly Feature[] = kits.flatMap((kit) => kit.features);
