import { count, isActor } from "../../stage/actor.ts";
import type { Feature } from "../common/feature.ts";
import type { Kit } from "../common/kit.ts";
import { emplacements, gunModel } from "./guns.ts";
import { planeModel } from "./model.ts";
import { reviewSky } from "./review.ts";

/** A plane gets a point for a kill, and loses one for dying or crashing. */
const scoring: Feature = {
  onDamage(stage, target, by) {
    if (target.alive || !isActor(target)) return;
    const killer = stage.actors.find(({ id }) => id === by);
    if (killer?.kind === "plane") count(killer, "score");
    if (target.kind === "plane") count(target, "score", -1);
  },
};

export const planeKit: Kit = {
  models: [planeModel, gunModel],
  features: [emplacements, scoring],
  reviewLevel: reviewSky,
};
