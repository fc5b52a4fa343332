// What the preview makes of the verbs' blows and shots.
import type { Blow, Shot as Launched } from "../../runtime/index.ts";
import { distance } from "../../runtime/maths.ts";
import { type Actor, count } from "../stage/actor.ts";
import type { Stage } from "../stage/stage.ts";
import { throwBack } from "./shots.ts";

/** Metres, after which a straight shot is spent. */
const RANGE = 60;
/** m/s², on what is lobbed in a level that is seen from the side. */
const LOB_GRAVITY = 30;
/** A lob at its own feet still takes this many seconds. */
const SHORTEST_LOB = 0.2;

export function strike(by: Actor, { victim: id, damage, place, push }: Readonly<Blow>, stage: Stage): void {
  const victim = stage.world.living(id);
  if (!victim) return;
  count(by, "hits");
  throwBack(victim, push);
  stage.damage(victim, damage, by.id, place);
}

export function launch(by: Actor, shot: Readonly<Launched>, stage: Stage): void {
  const { from, to, speed, damage, blast, knockback, isLobbed, name } = shot;
  const gap = distance(from, to);
  const common = { x: from.x, y: from.y, damage, blast, knockback };
  if (!isLobbed) {
    const [vx, vy] = gap === 0 ? [speed, 0] : [((to.x - from.x) * speed) / gap, ((to.y - from.y) * speed) / gap];
    stage.fire(by, { ...common, kind: "ball", vx, vy, gravity: 0, secondsLeft: RANGE / speed });
    return;
  }
  const seconds = Math.max(SHORTEST_LOB, gap / speed);
  const gravity = by.kind === "platformer" ? LOB_GRAVITY : 0;
  const [vx, vy] = [(to.x - from.x) / seconds, (to.y - from.y) / seconds + (gravity * seconds) / 2];
  const lob = { name: name || "lobbed shot", seconds, to: { x: to.x, y: to.y } };
  stage.fire(by, { ...common, kind: "ball", vx, vy, gravity, secondsLeft: seconds, lob });
}
