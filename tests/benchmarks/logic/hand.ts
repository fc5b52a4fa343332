// The workloads as a programmer would write them for speed: switches over typed arrays.
import { ammoAt, distanceAt, healthAt, mix, noiseAt, seedsFor } from "./signal.ts";

const NONE = -1;

function flatNext(state, timer, health, distance, ammo, noise) {
  if (state < 4 && health < 30 && distance > 5) return 5;
  switch (state) {
    case 0:
      return distance < 40 ? 2 : timer >= 20 ? 1 : NONE;
    case 1:
      return distance < 40 || noise > 120 ? 2 : timer >= 30 ? 0 : NONE;
    case 2:
      return distance < 15 && ammo > 10 ? 3 : distance > 70 ? 1 : NONE;
    case 3:
      return ammo <= 10 ? 4 : distance > 25 ? 2 : NONE;
    case 4:
      return timer < 8 ? NONE : distance < 40 ? 2 : 0;
    default:
      return health > 50 ? 0 : distance > 100 && ammo < 40 ? 4 : NONE;
  }
}

function fsm({ states, timers, hashes }, i, t, health, distance, ammo, noise) {
  let hash = hashes[i];
  const next = t === 0 ? 0 : flatNext(states[i], timers[i], health, distance, ammo, noise);
  if (next !== NONE) {
    if (t > 0) hash = mix(hash, 3 * states[i] + 3);
    hash = mix(hash, 3 * next + 1);
    states[i] = next;
    timers[i] = 0;
  }
  hashes[i] = mix(hash, 3 * states[i] + 2);
  timers[i]++;
}

const middleOf = (leaf) => (leaf < 5 ? 1 : leaf < 9 ? 5 : leaf < 14 ? 10 : 14);
const topOf = (leaf) => (leaf < 9 ? 0 : 9);

/** The next leaf. */
function nestedNext(leaf, remembered, timer, health, distance, ammo, noise) {
  if (leaf < 9) {
    if (health < 30 && distance > 5) return 11;
    if (leaf < 5 ? distance < 40 : distance > 70) return leaf < 5 ? 6 : 2;
  } else {
    if (health > 50) return remembered;
    if (leaf < 14 ? distance > 90 : distance < 50) return leaf < 14 ? 15 : 11;
  }
  switch (leaf) {
    case 2:
      return noise > 120 ? 4 : timer >= 10 ? 3 : NONE;
    case 3:
      return noise > 120 ? 4 : timer >= 15 ? 2 : NONE;
    case 4:
      return timer >= 6 ? 3 : NONE;
    case 6:
      return ammo <= 10 ? 8 : distance < 15 ? 7 : NONE;
    case 7:
      return ammo <= 10 ? 8 : distance > 25 ? 6 : NONE;
    case 8:
      return timer >= 8 ? 6 : NONE;
    case 11:
      return noise > 100 ? 12 : timer >= 12 ? 13 : NONE;
    case 12:
      return timer >= 3 ? 11 : NONE;
    case 13:
      return distance < 20 ? 11 : NONE;
    case 15:
      return timer >= 6 ? 16 : NONE;
    case 16:
      return noise > 110 ? 17 : timer >= 10 ? 15 : NONE;
    default:
      return timer >= 4 ? 16 : NONE;
  }
}

function hsm({ states, timers, hashes, remembered }, i, t, health, distance, ammo, noise) {
  let hash = hashes[i];
  let leaf = states[i];
  const next = t === 0 ? 2 : nestedNext(leaf, remembered[i], timers[i], health, distance, ammo, noise);
  if (next !== NONE) {
    const changesTop = t === 0 || topOf(next) !== topOf(leaf);
    const changesMiddle = t === 0 || middleOf(next) !== middleOf(leaf);
    if (t > 0) {
      hash = mix(hash, 3 * leaf + 3);
      if (changesMiddle) hash = mix(hash, 3 * middleOf(leaf) + 3);
      if (changesTop) hash = mix(hash, 3 * topOf(leaf) + 3);
    }
    if (changesTop) hash = mix(hash, 3 * topOf(next) + 1);
    if (changesMiddle) hash = mix(hash, 3 * middleOf(next) + 1);
    hash = mix(hash, 3 * next + 1);
    if (next < 9) remembered[i] = next;
    leaf = states[i] = next;
    timers[i] = 0;
  }
  hashes[i] = mix(mix(mix(hash, 3 * topOf(leaf) + 2), 3 * middleOf(leaf) + 2), 3 * leaf + 2);
  timers[i]++;
}

// By node number: how many ticks each action takes.
const TICKS = Int8Array.of(0, 0, 0, 6, 4, 5, 0, 0, 0, 2, 0, 0, 0, 3, 2, 0, 0, 3, 4, 0, 0, 5, 0, 2, 0, 0, 2, 6, 0, 8, 4);
const IDLE = 0;

/** The first action of the first branch that can start, of those that begin after node `after`. */
function firstAction(after, health, distance, ammo, noise) {
  if (after < 3 && health < 30 && distance > 5) return 3;
  if (after < 9 && distance < 15 && ammo > 10) return 9;
  if (after < 17 && ammo <= 10) return 17;
  if (after < 21 && distance < 40 && health >= 50) return 21;
  return noise > 120 ? 26 : 29;
}

function actionAfter(action, health, distance, ammo, noise) {
  if (action === 9) return noise > 64 ? 13 : 14;
  if (action === 21) return distance < 25 ? 23 : firstAction(21, health, distance, ammo, noise);
  return action === 3 || action === 4 || action === 17 || action === 26 || action === 29 ? action + 1 : IDLE;
}

const branchOf = (action) =>
  action < 9 ? 3 : action < 17 ? 9 : action < 21 ? 17 : action < 26 ? 21 : action < 29 ? 26 : 29;

function bt({ states, timers, hashes }, i, _t, health, distance, ammo, noise) {
  let action = states[i];
  const best = firstAction(0, health, distance, ammo, noise);
  if (action === IDLE || best < branchOf(action)) {
    action = best;
    timers[i] = 0;
  }
  while (action !== IDLE) {
    hashes[i] = mix(hashes[i], action);
    if (++timers[i] < TICKS[action]) break;
    action = actionAfter(action, health, distance, ammo, noise);
    timers[i] = 0;
  }
  states[i] = action;
}

// One loop each, so that no call in it has more than one target.
const LOOPS = {
  fsm(all, seeds, t) {
    for (let i = 0; i < seeds.length; i++)
      fsm(all, i, t, healthAt(t, seeds[i]), distanceAt(t, seeds[i]), ammoAt(t, seeds[i]), noiseAt(t, seeds[i]));
  },
  hsm(all, seeds, t) {
    for (let i = 0; i < seeds.length; i++)
      hsm(all, i, t, healthAt(t, seeds[i]), distanceAt(t, seeds[i]), ammoAt(t, seeds[i]), noiseAt(t, seeds[i]));
  },
  bt(all, seeds, t) {
    for (let i = 0; i < seeds.length; i++)
      bt(all, i, t, healthAt(t, seeds[i]), distanceAt(t, seeds[i]), ammoAt(t, seeds[i]), noiseAt(t, seeds[i]));
  },
};

export function hand(workload, count) {
  const seeds = seedsFor(count);
  const [states, remembered] = [new Int8Array(count), new Int8Array(count)];
  const all = { states, remembered, timers: new Int32Array(count), hashes: new Int32Array(count) };
  return { hashes: all.hashes, tick: (t) => LOOPS[workload](all, seeds, t) };
}
