import {
  coursesOf,
  car as definition,
  forwardSpeed,
  fullLock,
  leadOverPlayer,
  placeAtCheckpoint,
  trackProgress,
} from "../../../runtime/car.ts";
import { cos, sin } from "../../../runtime/maths.ts";
import { count } from "../../stage/actor.ts";
import { counter, duration, speedOf } from "../../stage/figures.ts";
import { TICKS_PER_SECOND } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";
import { forEachTouch } from "../common/collisions.ts";
import type { BodyModel } from "../common/model.ts";
import type { Car } from "./car.ts";
import { collide, driveOneTick } from "./physics.ts";

/** A human's wreck is put back on the road after this many ticks. */
const TICKS_BEFORE_RESCUE = 60;

function warp(car: Car, stage: Stage): void {
  const { x, y, heading } = car.casting;
  if (!placeAtCheckpoint(car)) Object.assign(car, { x, y, heading });
  Object.assign(car, { vx: 0, vy: 0, wheel: 0, wrecked: false });
  count(car, "warps");
  stage.say(car, "Warped to its last checkpoint");
}

function crossLine(car: Car, stage: Stage): void {
  if (car.memory.laps > 0) {
    const seconds = (stage.tick - car.lapBeganAt) / TICKS_PER_SECOND;
    count(car, "laps");
    car.metrics.bestLap = Math.min(car.metrics.bestLap ?? seconds, seconds);
    stage.say(car, `Lap ${car.metrics.laps} in ${seconds.toFixed(2)} s`);
    stage.agentOf(car)?.send("lap");
  }
  car.lapBeganAt = stage.tick;
}

function keepRecords(car: Car, stage: Stage): void {
  const { controls, metrics } = car;
  if (controls.brake > 0 && !car.isBraking) count(car, "brakings");
  car.isBraking = controls.brake > 0;
  car.pedal = controls.gas;
  car.waited = car.wrecked ? car.waited + 1 : 0;
  count(car, "playerGap", (Math.abs(leadOverPlayer(car)) - (metrics.playerGap ?? 0)) / (stage.tick + 1));
}

export const carModel: BodyModel<Car> = {
  definition,
  metrics: {
    laps: { label: "Laps" },
    bestLap: { label: "Best lap", unit: "s", initial: null },
    warps: { label: "Warps" },
    crashes: { label: "Crashes" },
    carHits: { label: "Contacts with cars" },
    brakings: { label: "Times it braked" },
    playerGap: { label: "Mean gap to the player", unit: "m" },
  },
  equip: (actor, stage) =>
    Object.assign(definition.equip(actor), {
      wheel: 0,
      isBraking: false,
      lapBeganAt: stage.tick,
      touchedCarAt: -1,
      waited: 0,
      wasWarping: false,
    }),
  remembers: "place",
  wantsToMove: ({ controls }) => Math.abs(controls.gas) > 0.3,
  drive(car, { x, y, fire, special }) {
    const { controls } = car;
    // A key against the way that it rolls brakes first, and drives once the car has stopped.
    const isAgainst = y * forwardSpeed(car) < -0.5;
    controls.gas = isAgainst ? 0 : y;
    controls.brake = isAgainst || fire ? 1 : 0;
    controls.steering = -x;
    controls.warp = special || car.waited >= TICKS_BEFORE_RESCUE;
  },
  move(car, stage) {
    if (car.controls.warp && !car.wasWarping) warp(car, stage);
    else driveOneTick(car, stage);
    car.wasWarping = car.controls.warp;
    if (trackProgress(car)) crossLine(car, stage);
    keepRecords(car, stage);
  },
  interact(cars, stage) {
    const solid = cars.filter((car) => car.limits.solid > 0 && !car.wrecked);
    forEachTouch(solid, (a, b, x, y, depth) => collide(a, b, stage, x, y, depth));
  },
  figures(car, { tick, world }) {
    const { bestLap, laps, crashes } = car.metrics;
    const always = [speedOf(car), counter("Crashes", crashes)];
    if (!coursesOf(world.level)[car.memory.course]?.main.line.looped) return always;
    const lap = counter("Lap", (laps ?? 0) + 1);
    // A car that starts behind the line begins its first lap as it crosses it.
    const seconds = car.memory.laps < 0 ? undefined : (tick - car.lapBeganAt) / TICKS_PER_SECOND;
    return [
      { ...lap, brief: `Lap ${lap.text}` },
      duration("This lap", seconds),
      duration("Best lap", bestLap),
      ...always,
    ];
  },
  view(car) {
    const { controls, limits, heading } = car;
    const speed = forwardSpeed(car);
    const forward = controls.gas * limits.acceleration - Math.sign(speed) * controls.brake * limits.braking;
    const left = speed * speed * car.wheel * fullLock(car, speed);
    return {
      steering: [forward * cos(heading) - left * sin(heading), forward * sin(heading) + left * cos(heading)],
    };
  },
};
