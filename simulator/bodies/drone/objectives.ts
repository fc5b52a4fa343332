import { type DroneBody, isObjective, type Objective, objectiveGuardedFrom } from "../../../runtime/drone.ts";
import { distance } from "../../../runtime/maths.ts";
import { type Actor, count } from "../../stage/actor.ts";
import type { Stage } from "../../stage/stage.ts";
import { type Feature, standing } from "../common/feature.ts";

const RADIUS = 1.5;
/** It trails its carrier by this much, in metres. */
const TETHER = 3;

type Prize = Objective & { portable: boolean };

function caresFor(actor: Actor, objective: Objective): boolean {
  if (actor.kind === "commander") return actor.team === objective.team;
  return actor.kind === "drone" && objectiveGuardedFrom(actor, (actor as Actor & DroneBody).memory.post) === objective;
}

function tell(stage: Stage, objective: Objective, event: string): void {
  for (const actor of stage.actors) if (caresFor(actor, objective)) stage.agentOf(actor)?.send(`objective.${event}`);
}

function pickUp(stage: Stage, prize: Prize): void {
  const thief = stage.actors.find(
    (actor) =>
      actor.alive &&
      actor.kind === "drone" &&
      actor.team !== prize.team &&
      distance(actor, prize) < actor.radius + RADIUS,
  );
  if (!thief) return;
  prize.carrier = thief.id;
  count(thief, "thefts");
  stage.say(thief, "Picked up an objective");
  tell(stage, prize, "stolen");
}

/** It goes back to its place when its carrier dies. */
function carry(stage: Stage, prize: Prize): void {
  const carrier = stage.world.living(prize.carrier);
  if (!carrier) {
    Object.assign(prize, { carrier: 0, x: prize.baseX, y: prize.baseY });
    tell(stage, prize, "returned");
    return;
  }
  const share = TETHER / Math.max(TETHER, distance(prize, carrier));
  prize.x = carrier.x + (prize.x - carrier.x) * share;
  prize.y = carrier.y + (prize.y - carrier.y) * share;
}

export const objectives: Feature = {
  setUp(stage) {
    for (const object of stage.world.level.all("objective")) {
      const { at, team = "enemy", health = 100, portable = false } = object;
      const own = { baseX: at[0], baseY: at[1], carrier: 0, portable };
      stage.addThing({ ...standing(object, at, { team, radius: RADIUS, health }), ...own });
    }
  },
  step(stage) {
    for (const thing of stage.things) {
      if (!thing.alive || !isObjective(thing)) continue;
      const prize = thing as Objective as Prize;
      if (prize.carrier !== 0) carry(stage, prize);
      else if (prize.portable) pickUp(stage, prize);
    }
  },
  onDamage(stage, target) {
    if (!isObjective(target)) return;
    if (!target.alive) target.carrier = 0;
    tell(stage, target, target.alive ? "attacked" : "destroyed");
  },
};
