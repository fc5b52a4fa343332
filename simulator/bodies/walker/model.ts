import { atan2, clamp, length, wrapDegrees } from "../../../runtime/maths.ts";
import { accelerateWalker, type WalkerBody, walker } from "../../../runtime/walker.ts";
import { count } from "../../stage/actor.ts";
import { roamingFigures } from "../../stage/figures.ts";
import { DT } from "../../stage/frame.ts";
import { searchMetrics } from "../../stage/searches.ts";
import type { Stage } from "../../stage/stage.ts";
import { forEachTouch, moveAmongWalls, TICKS_BETWEEN_CONTACTS } from "../common/collisions.ts";
import type { BodyModel } from "../common/model.ts";
import { hurtOnTouch, type Stinger, touchMetrics } from "../common/touch.ts";

type Walker = Stinger & WalkerBody & { touchedWalkerAt: number };

/** Any slower, in m/s, and it counts as standing. */
const STANDING = 0.2;
/** With inertia, each tick of a turn closes this share of what is left. */
const TURN_EASING = 0.25;

/** Being thrown, or slowing down after a step back, is not going that way. */
function turnsTheWayItGoes({ controls, limits, stunnedFor, stopsFacing, vx, vy }: Walker): boolean {
  const isCarried = stunnedFor > 0 || (stopsFacing && controls.vx === 0 && controls.vy === 0);
  return limits.selfTurning !== 0 && !isCarried && length(vx, vy) >= STANDING;
}

function turn(body: Walker): void {
  const { controls, limits } = body;
  if (!controls.look && !turnsTheWayItGoes(body)) return;
  const off = wrapDegrees((controls.look ? controls.aim : atan2(body.vy, body.vx)) - body.heading);
  const most = limits.turnRate * DT;
  body.heading = wrapDegrees(body.heading + clamp(limits.kinematic > 0 ? off : off * TURN_EASING, -most, most));
}

/** One with its back to a wall holds its ground. */
function bump(body: Walker, stage: Stage, shiftX: number, shiftY: number): void {
  const [x, y] = [body.x + shiftX, body.y + shiftY];
  if (body.world.level.walls.isClear(body.x, body.y, x, y, 0.9 * body.radius)) Object.assign(body, { x, y });
  const isNew = body.touchedWalkerAt < 0 || stage.tick - body.touchedWalkerAt > TICKS_BETWEEN_CONTACTS;
  body.touchedWalkerAt = stage.tick;
  if (!isNew) return;
  count(body, "collisions");
  stage.agentOf(body)?.send("bump");
}

/** The length of each group's mean direction of travel. */
function measureAlignment(walkers: readonly Walker[]): void {
  const sums = new Map<string, { x: number; y: number; size: number }>();
  for (const { casting, vx, vy } of walkers) {
    const sum = sums.get(casting.group) ?? { x: 0, y: 0, size: 0 };
    const speed = Math.max(STANDING, length(vx, vy));
    sum.x += vx / speed;
    sum.y += vy / speed;
    sum.size++;
    sums.set(casting.group, sum);
  }
  for (const { casting, metrics } of walkers) {
    const { x, y, size } = sums.get(casting.group)!;
    metrics.alignment = length(x, y) / size;
  }
}

export const walkerModel: BodyModel<Walker> = {
  definition: walker,
  metrics: {
    ...touchMetrics,
    ...searchMetrics,
    firstTouch: { label: "First hurt an enemy by touch at", unit: "s", initial: null },
    collisions: { label: "Collisions with walkers" },
    alignment: { label: "Alignment of its group, from 0 to 1" },
  },
  equip: (actor) => Object.assign(walker.equip(actor), { stingIn: 0, touchedWalkerAt: -1 }),
  drive({ controls, limits }, { x, y }) {
    const speed = limits.topSpeed / Math.max(1, length(x, y));
    controls.vx = x * speed;
    controls.vy = y * speed;
    controls.aim = atan2(y, x);
    controls.look = x !== 0 || y !== 0;
  },
  move(body, stage) {
    accelerateWalker(body, DT);
    if (moveAmongWalls(body, stage, 0)) stage.agentOf(body)?.send("bump");
    turn(body);
    hurtOnTouch(body, body.limits.touchDamage, stage);
    if (body.metrics.touches) body.metrics.firstTouch ??= (stage.tick + 1) * DT;
  },
  interact(walkers, stage) {
    // A little of the overlap is left, so that a touch can still hurt on the next tick.
    forEachTouch(
      walkers.filter(({ limits }) => limits.solid > 0),
      (a, b, x, y, depth) => {
        bump(a, stage, -0.4 * depth * x, -0.4 * depth * y);
        bump(b, stage, 0.4 * depth * x, 0.4 * depth * y);
      },
    );
    measureAlignment(walkers);
  },
  wantsToMove: ({ controls, limits }) => length(controls.vx, controls.vy) > 0.3 * limits.topSpeed,
  figures: roamingFigures,
  view({ controls, limits, vx, vy }) {
    const rate = Math.min(limits.response, limits.acceleration / length(controls.vx - vx, controls.vy - vy));
    return { steering: [(controls.vx - vx) * rate, (controls.vy - vy) * rate] };
  },
};
