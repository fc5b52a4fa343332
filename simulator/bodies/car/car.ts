import type { CarBody } from "../../../runtime/car.ts";
import { type Actor, count } from "../../stage/actor.ts";
import type { Stage } from "../../stage/stage.ts";

export type Car = Actor &
  CarBody & {
    /** Where the wheel is; it takes a moment to follow the steering. */
    wheel: number;
    /** As in the last tick, so that a control which is held counts once. */
    isBraking: boolean;
    wasWarping: boolean;
    /** Ticks; -1 for never. */
    lapBeganAt: number;
    touchedCarAt: number;
    /** How many ticks it has been wrecked for. */
    waited: number;
  };

export function isCarActor(actor: Actor): actor is Car {
  return actor.kind === "car" && actor.alive;
}

export function countCrash(car: Car, stage: Stage): void {
  count(car, "crashes");
  stage.mark("crash", car);
}

export function wreck(car: Car, stage: Stage, cause: string): void {
  if (car.wrecked) return;
  car.wrecked = true;
  countCrash(car, stage);
  stage.say(car, cause);
}
