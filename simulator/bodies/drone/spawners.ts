import { claimFreeSlot } from "../../../runtime/drone.ts";
import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import type { Actor, Thing } from "../../stage/actor.ts";
import { ticksIn } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";
import { type Feature, standing } from "../common/feature.ts";

const RADIUS = 2;

interface Spawner extends Thing {
  /** Its place among the level's spawners. */
  place: number;
  ticksToNext: number;
  /** The entities that it has made. One that replaces a loss takes the place of the lost. */
  brood: number[];
}

function firstFreeName({ actors }: Stage, group: string): string {
  const taken = new Set(actors.map(({ casting }) => casting.name));
  let number = 1;
  while (taken.has(`${group}-${number}`)) number++;
  return `${group}-${number}`;
}

function hatch(stage: Stage, { team, x, y }: Spawner, object: LevelObjectOf<"spawner">, agentType: string): Actor {
  const group = nameOfObject(object);
  const [name, variables] = [firstFreeName(stage, group), object.variables ?? {}];
  return stage.spawn({ name, group, agentType, team, isPlayer: false, x, y, heading: 0, respawn: 0, variables });
}

/** Its clock runs only while it is under its cap, so a loss is felt for a whole interval. */
function work(stage: Stage, spawner: Spawner): void {
  const object = stage.world.level.all("spawner")[spawner.place]!;
  const { agentType, cap = 3, every = 2, formation } = object;
  const { brood } = spawner;
  const lost = brood.findIndex((id) => !stage.world.living(id));
  if (agentType === undefined || (lost < 0 && brood.length >= cap) || --spawner.ticksToNext > 0) return;
  spawner.ticksToNext = ticksIn(every);
  const dead = stage.actors.find(({ id }) => id === brood[lost]);
  const actor = dead ? stage.revive(dead) : hatch(stage, spawner, object, agentType);
  brood[lost < 0 ? brood.length : lost] = actor.id;
  if (formation !== undefined) claimFreeSlot(actor, formation, "", 0);
  stage.say(actor, "Spawned");
}

export const spawners: Feature = {
  setUp(stage) {
    for (const [place, object] of stage.world.level.all("spawner").entries()) {
      const { at, team = "enemy", health = 100 } = object;
      const fields = { ...standing(object, at, { team, radius: RADIUS, health }), place, ticksToNext: 0, brood: [] };
      // The first comes at once, so that an agent type which cannot run stops the start and not the middle of a run.
      work(stage, stage.addThing(fields));
    }
  },
  step(stage) {
    for (const thing of stage.things) if (thing.alive && thing.kind === "spawner") work(stage, thing as Spawner);
  },
};
