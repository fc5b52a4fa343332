// A stream is one 32-bit counter, scrambled on the way out, so that it can be saved as a plain number.

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** The first state of stream number `stream` of a run. Streams do not affect each other. */
export function seedStream(seed: number, stream: number): number {
  return scramble(scramble(scramble(seed) + Math.floor(seed / 0x1_0000_0000)) + stream);
}

export function advanceStream(state: number): number {
  return (state + 0x9e3779b9) | 0;
}

/** The number that a state stands for, from 0 up to 1. */
export function streamValue(state: number): number {
  return (scramble(state) >>> 0) / 0x1_0000_0000;
}
