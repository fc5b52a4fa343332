import { halfLengthOf, type PlaneBody, takeOffRoll } from "../../../runtime/plane.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import type { LevelReview } from "../common/kit.ts";

/** How far ground may stand above a strip or a gun, in metres, before it is in the way. */
const TOLERANCE = 1;
const PLACES_ALONG = 32;

function reviewStrips({ map, users, warn }: LevelReview): void {
  for (const strip of map.all("airstrip")) {
    const [x, y] = strip.at;
    const half = halfLengthOf(strip);
    const called = `The airstrip "${nameOfObject(strip)}"`;
    const places = Array.from({ length: PLACES_ALONG + 1 }, (_, i) => x - half + (2 * half * i) / PLACES_ALONG);
    if (places.some((place) => map.isSolid(place, y + TOLERANCE))) {
      warn(strip, `${called} runs into the ground or out of the level.`, "at");
    }
    for (const { agentType, role } of users) {
      if (role.model.definition.type !== "plane") continue;
      const roll = takeOffRoll(role.limits as PlaneBody["limits"], 0);
      if (roll > 2 * half) warn(strip, `${called} is too short for "${agentType}" to reach flying speed.`, "length");
    }
  }
}

function reviewGuns({ map, project, warn }: LevelReview): void {
  for (const gun of map.all("gun")) {
    const called = `The gun "${nameOfObject(gun)}"`;
    const body = project.agent.get(gun.agentType ?? "")?.body ?? "gun";
    if (gun.agentType === undefined) warn(gun, `${called} has no agent type, so it is only scenery.`);
    if (body !== "gun") warn(gun, `${called} needs an agent type with the body "gun", not "${body}".`, "agentType");
    if (map.isSolid(gun.at[0], gun.at[1] + TOLERANCE)) {
      warn(gun, `${called} is under the ground.`, "at");
    }
  }
}

export function reviewSky(review: LevelReview): void {
  reviewStrips(review);
  reviewGuns(review);
}
