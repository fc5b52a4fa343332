import { droneModel } from "./drone/model.ts";
import type { BodyModel } from "./model.ts";

const models: readonly BodyModel[] = [droneModel];

export const bodyModels: ReadonlyMap<string, BodyModel> = new Map(
  models.map((model) => [model.definition.type, model]),
);
