// The guard of guard.ts as a programmer would write it for speed. Times are counted in ticks.
import {
  ammoAt,
  attackerAt,
  damageAt,
  distanceAt,
  healthAt,
  isHitAt,
  mix,
  noiseAt,
  seedsFor,
  TEAM_SIZE,
} from "./signal.ts";

const [IDLE, PATROL, INSPECT, REST, CHASE, ATTACK, RELOAD, FLEE] = [0, 1, 2, 3, 4, 5, 6, 7];
const NONE = -1;
const DONE = 1;
const THREATS = 4;
const SHOOTERS = 2;

export function handGuards(_workload, count) {
  const seeds = seedsFor(count);
  const [states, actions, progress, isCalled, shooters, threatCounts] = Array.from(
    { length: 6 },
    () => new Int8Array(count),
  );
  const [hashes, entered, outerSince, restSince, mayCallAt] = Array.from({ length: 5 }, () => new Int32Array(count));

  const [attackers, damages] = [new Int8Array(count * THREATS), new Int32Array(count * THREATS)];
  const teamOf = (i) => (i / TEAM_SIZE) | 0;

  function noteHit(i, attacker, damage) {
    const first = i * THREATS;
    let end = first + threatCounts[i];
    let lowest = first;
    for (let at = first; at < end; at++) {
      if (attackers[at] === attacker) {
        damages[at] += damage;
        return;
      }
      if (damages[at] < damages[lowest]) lowest = at;
    }
    if (threatCounts[i] < THREATS) threatCounts[i]++;
    else {
      end--;
      for (let at = lowest; at < end; at++) {
        attackers[at] = attackers[at + 1];
        damages[at] = damages[at + 1];
      }
    }
    attackers[end] = attacker;
    damages[end] = damage;
  }

  function worstDamage(i) {
    let worst = 0;
    for (let at = i * THREATS; at < i * THREATS + threatCounts[i]; at++) worst = Math.max(worst, damages[at]);
    return worst;
  }

  function enter(i, t, leaf) {
    if (states[i] === ATTACK && actions[i] > DONE) shooters[teamOf(i)]--;
    states[i] = leaf;
    entered[i] = t;
    restSince[i] = NONE;
    actions[i] = 0;
    hashes[i] = mix(hashes[i], 2 * leaf + 1);
  }

  function enterAlert(i, t) {
    outerSince[i] = NONE;
    if (t >= mayCallAt[i]) {
      mayCallAt[i] = t + 150;
      const first = i - (i % TEAM_SIZE);
      for (let mate = first; mate < first + TEAM_SIZE && mate < count; mate++) if (mate !== i) isCalled[mate] = 1;
    }
    hashes[i] = mix(hashes[i], worstDamage(i));
    enter(i, t, CHASE);
  }

  function nextLeaf(i, t, health, ammo, noise, squared) {
    const age = t - entered[i];
    switch (states[i]) {
      case IDLE:
        return age >= 18 ? PATROL : noise * 2 > 240 ? INSPECT : NONE;
      case PATROL:
        return actions[i] === DONE ? IDLE : noise * 2 > 240 ? INSPECT : NONE;
      case INSPECT:
        return age >= 12 ? REST : NONE;
      case REST:
        return restSince[i] !== NONE && t - restSince[i] >= 6 ? PATROL : age >= 30 ? IDLE : NONE;
      case CHASE:
        return ammo <= 10 ? RELOAD : squared < 40 ** 2 ? ATTACK : NONE;
      case ATTACK:
        return actions[i] === DONE ? CHASE : NONE;
      case RELOAD:
        return age >= 9 ? CHASE : NONE;
      default:
        return health * 2 - noise > 60 ? CHASE : NONE;
    }
  }

  function start(i, action) {
    actions[i] = action;
    progress[i] = 0;
  }

  function isFinished(i, ticks) {
    hashes[i] = mix(hashes[i], actions[i]);
    return ++progress[i] >= ticks;
  }

  function act(i, noise) {
    if (states[i] === PATROL) {
      if (actions[i] === 0) start(i, 20);
      if (actions[i] === 20 && isFinished(i, 8)) start(i, 21);
      if (actions[i] === 21 && isFinished(i, 4)) actions[i] = DONE;
    } else if (states[i] === ATTACK) {
      if (actions[i] === 0 && shooters[teamOf(i)] === SHOOTERS) {
        actions[i] = DONE;
        return;
      }
      if (actions[i] === 0) shooters[teamOf(i)]++;
      if (actions[i] !== 22 && noise > 64) start(i, 22);
      else if (actions[i] === 0) start(i, 23);
      if (!isFinished(i, actions[i] === 22 ? 3 : 2)) return;
      actions[i] = DONE;
      shooters[teamOf(i)]--;
    } else hashes[i] = mix(hashes[i], 2 * states[i] + 2);
  }

  function tickGuard(i, t, seed) {
    const health = healthAt(t, seed);
    const ammo = ammoAt(t, seed);
    const noise = noiseAt(t, seed);
    const x = distanceAt(t, seed) - 20;
    const y = (seed & 31) - 20;
    const squared = x * x + y * y;
    const isHit = isHitAt(t, seed);
    if (isHit) noteHit(i, attackerAt(t, seed), damageAt(t));
    if (t === 0) enter(i, t, IDLE);
    if (!(states[i] < CHASE ? squared < 30 ** 2 : squared > 70 ** 2)) outerSince[i] = NONE;
    else if (outerSince[i] === NONE) outerSince[i] = t;
    if (states[i] !== REST || health + ammo <= 120) restSince[i] = NONE;
    else if (restSince[i] === NONE) restSince[i] = t;

    if (isCalled[i] === 1 && states[i] < CHASE && squared < 70 ** 2) enterAlert(i, t);
    isCalled[i] = 0;
    if (isHit) {
      if (states[i] < CHASE) {
        if (health - damageAt(t) * 5 < 40) enterAlert(i, t);
      } else if (states[i] < RELOAD && health < 20) enter(i, t, FLEE);
    }
    if (outerSince[i] !== NONE && t - outerSince[i] >= 6) {
      if (states[i] < CHASE) enterAlert(i, t);
      else {
        outerSince[i] = NONE;
        enter(i, t, IDLE);
      }
    } else if (entered[i] !== t) {
      const next = nextLeaf(i, t, health, ammo, noise, squared);
      if (next !== NONE) enter(i, t, next);
    }
    act(i, noise);
  }

  return {
    hashes,
    tick(t) {
      for (let i = 0; i < count; i++) tickGuard(i, t, seeds[i]);
    },
  };
}
