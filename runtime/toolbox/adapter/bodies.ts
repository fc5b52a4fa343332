// The operations that ask about bodies and walls, and that act.
import { ITSELF, TRAVEL } from "../../../schemas/program/world-operations.ts";
import type { Blow, Position3, Shot } from "../../agents/world-adapter.ts";
import { clamp } from "../../maths/plane.ts";
import type { Call, Operations } from "./call.ts";
import { copyPlace, metresBetween } from "./enemies.ts";
import { bodyOf } from "./scene.ts";
import { moveWithinLimits } from "./travel.ts";

const origin: Position3 = { x: 0.5, y: 0.5, z: 0.5 };
const blow: Blow = { victim: 0, damage: 0.5, place: origin, push: origin, name: "" };
const shot: Shot = {
  from: origin,
  to: origin,
  speed: 0.5,
  damage: 0.5,
  blast: 0.5,
  knockback: 0.5,
  isLobbed: false,
  name: "",
};

/** Plain JavaScript may answer with anything, and a wrong answer must not pass for a wall. */
function measured(answer: unknown, call: string): number {
  if (typeof answer === "number" && !Number.isNaN(answer)) return answer;
  throw new TypeError(`${call} answered ${String(answer)}, not a number.`);
}

function wayLength(call: Call, isSound: boolean): void {
  const { scene, agent } = call;
  const place = call.place(0);
  const most = call.number(3);
  const body = scene.findBody(agent);
  call.give(Infinity);
  // Sortie's own World measures walks between the middles of cells, which may be a little shorter.
  if (!body || !(scene.isFlat || metresBetween(scene, body, place) <= most)) return;
  copyPlace(origin, body);
  const answer = isSound
    ? scene.adapter.wayLength(undefined, place, origin, most)
    : scene.adapter.wayLength(agent, origin, place, most);
  if (measured(answer, "wayLength") <= most) call.give(answer);
}

/** What an expression gives may be no number, and a game's physics would never recover from that. */
const finite = (value: number) => (Number.isFinite(value) ? value : 0);

function finitePlace(call: Call, at: number, which = 0): Position3 {
  const place = call.place(at, which);
  place.x = finite(place.x);
  place.y = finite(place.y);
  place.z = finite(place.z);
  return place;
}

function isFirstBlow(struck: number[], swing: number, victim: number): boolean {
  for (let at = 0; at < struck.length; at += 2) if (struck[at] === swing && struck[at + 1] === victim) return false;
  struck.push(swing, victim);
  return true;
}

export const BODY_OPERATIONS = {
  "is alive": (call) => call.give(Number(call.scene.find(call.number(0)) !== undefined)),
  where(call) {
    const { scene, agent } = call;
    const entity = call.number(0);
    const found = entity === ITSELF ? bodyOf(scene, agent) : scene.find(entity);
    call.givePlace(1, found);
    if (!found) return;
    const { results } = call;
    results[0] = entity === ITSELF ? scene.knower(agent).id : entity;
    results[4] = found.vx;
    results[5] = found.vy;
    results[6] = found.vz;
    results[7] = found.heading;
    results[8] = found.radius;
    results[9] = found.topSpeed;
  },
  player: (call) => call.give(call.scene.adapter.player),
  "list enemies"(call) {
    const { scene, agent, list } = call;
    const perSpeed = call.number(1);
    call.give(scene.listEnemies(agent, call.number(0), Math.max(0, perSpeed), list));
  },
  listed: (call) => call.give(call.list[call.number(0)] ?? 0),
  "nearest enemy": (call) => call.give(call.scene.nearestEnemy(call.agent)),
  "cast ray": (call) =>
    call.give(clamp(measured(call.scene.adapter.castRay(call.place(0), call.place(3, 1)), "castRay"), 0, 1)),
  "walk length": (call) => wayLength(call, false),
  "sound length": (call) => wayLength(call, true),
  "on ground": (call) => call.give(Number(call.scene.isOnGround(call.agent))),
  "about world"({ scene, results }) {
    results[0] = scene.knowledge.time;
    results[1] = scene.knowledge.serial;
    results[2] = Number(scene.isFlat);
    results[3] = Number(!scene.hasAnimations);
  },
  "move to"(call) {
    const status = moveWithinLimits(call.scene, call.agent, finitePlace(call, 0), call.number(3), call.number(4));
    call.give(TRAVEL.indexOf(status));
  },
  move: (call) => call.scene.adapter.move(call.agent, finitePlace(call, 0), call.number(3) !== 0),
  face: (call) => call.scene.adapter.face(call.agent, finite(call.number(0))),
  "jump to": (call) => call.give(Number(Boolean(call.scene.adapter.jumpTo(call.agent, finitePlace(call, 0))))),
  "begin swing": (call) => call.give(++call.scene.knowledge.serial),
  strike(call) {
    const { scene, agent } = call;
    const mind = scene.mindToChange(scene.knower(agent).id);
    mind.struck ??= [];
    if (!isFirstBlow(mind.struck, call.number(0), call.number(1))) return;
    blow.victim = call.number(1);
    blow.damage = Math.max(0, finite(call.number(2)));
    blow.place = finitePlace(call, 3);
    blow.push = finitePlace(call, 6, 1);
    blow.name = call.text(9);
    scene.adapter.strike(agent, blow);
  },
  "end swing"(call) {
    const { scene, agent } = call;
    const struck = scene.knowledge.minds[scene.knower(agent).id]?.struck ?? [];
    for (let at = struck.length - 2; at >= 0; at -= 2) if (struck[at] === call.number(0)) struck.splice(at, 2);
  },
  launch(call) {
    const body = call.scene.findBody(call.agent);
    if (!body) return;
    shot.from = copyPlace(origin, body);
    shot.to = finitePlace(call, 0);
    shot.speed = finite(call.number(3));
    shot.damage = Math.max(0, finite(call.number(4)));
    shot.blast = Math.max(0, finite(call.number(5)));
    shot.knockback = finite(call.number(6));
    shot.isLobbed = call.number(7) !== 0;
    shot.name = call.text(8);
    call.scene.adapter.launch(call.agent, shot);
  },
} satisfies Operations<string>;
