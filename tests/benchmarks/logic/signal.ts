// What every implementation of the logic workloads shares: the input signal, the action hash and the checksum.

export const CHECKED_TICKS = 300;

export const CHECKSUMS = {
  fsm: { 50: "ceadc7fa", 1000: "69ec7539" },
  hsm: { 50: "eaad55a", 1000: "57be30a9" },
  bt: { 50: "f6934de4", 1000: "50da4d99" },
  events: { 50: "c8740126", 1000: "f6263489" },
};

export function seedsFor(agents) {
  return Int32Array.from({ length: agents }, (_, i) => {
    let x = Math.imul(i + 1, 0x9e3779b1);
    x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
    return x ^ (x >>> 13);
  });
}

const triangle = (v) => Math.abs((v & 255) - 128);

export const healthAt = (t, seed) => triangle(t + (seed >>> 24));
export const distanceAt = (t, seed) => triangle(3 * t + (seed >>> 16));
export const ammoAt = (t, seed) => triangle(5 * t + (seed >>> 8));
export const noiseAt = (t, seed) => triangle(7 * t + (seed & 255));

export const isHitAt = (t, seed) => (t + (seed & 1023)) % 10 === 0;

export const attackerAt = (t, seed) => 1 + (((t >> 4) + (seed & 7)) % 6);
export const damageAt = (t) => 1 + (t & 3);

export const TEAM_SIZE = 10;

export const mix = (hash, code) => (Math.imul(hash, 31) + code) | 0;

/** Runs a fresh population for the checked number of ticks. */
export function checksumOf(population) {
  for (let t = 0; t < CHECKED_TICKS; t++) population.tick(t);
  return (population.hashes.reduce((sum, hash) => (Math.imul(sum, 33) + hash) | 0, 0) >>> 0).toString(16);
}
