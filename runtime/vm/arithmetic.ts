// The operations that only work on numbers. Each is its own function: through one shared wrapper, V8 would box every argument.
import { atan2, cos, exp, log, pow, sin } from "../maths/elementary.ts";
import { clamp, length, lerp, wrapDegrees } from "../maths/plane.ts";
import { seedStream, streamValue } from "../maths/random.ts";
import type { Operation } from "./execute.ts";

export const ARITHMETIC: Readonly<Record<string, Operation<unknown>>> = {
  abs(v, at) {
    v[at] = Math.abs(v[at]!);
  },
  sign(v, at) {
    v[at] = Math.sign(v[at]!);
  },
  floor(v, at) {
    v[at] = Math.floor(v[at]!);
  },
  ceil(v, at) {
    v[at] = Math.ceil(v[at]!);
  },
  round(v, at) {
    v[at] = Math.round(v[at]!);
  },
  sqrt(v, at) {
    v[at] = Math.sqrt(Math.max(0, v[at]!));
  },
  pow(v, at) {
    const power = pow(v[at]!, v[at + 1]!);
    v[at] = Number.isFinite(power) ? power : 0;
  },
  exp(v, at) {
    v[at] = exp(v[at]!);
  },
  log(v, at) {
    v[at] = log(v[at]!);
  },
  sin(v, at) {
    v[at] = sin(v[at]!);
  },
  cos(v, at) {
    v[at] = cos(v[at]!);
  },
  min(v, at, count) {
    for (let i = 1; i < count; i++) v[at] = Math.min(v[at]!, v[at + i]!);
  },
  max(v, at, count) {
    for (let i = 1; i < count; i++) v[at] = Math.max(v[at]!, v[at + i]!);
  },
  clamp(v, at) {
    v[at] = clamp(v[at]!, v[at + 1]!, v[at + 2]!);
  },
  lerp(v, at) {
    v[at] = lerp(v[at]!, v[at + 1]!, v[at + 2]!);
  },
  turn(v, at) {
    v[at] = wrapDegrees(v[at + 1]! - v[at]!);
  },
  distance(v, at) {
    v[at] = length(v[at + 2]! - v[at]!, v[at + 3]! - v[at + 1]!);
  },
  "distance in space"(v, at) {
    const x = v[at + 3]! - v[at]!;
    const y = v[at + 4]! - v[at + 1]!;
    const z = v[at + 5]! - v[at + 2]!;
    v[at] = Math.sqrt(x * x + y * y + z * z);
  },
  direction(v, at) {
    v[at] = atan2(v[at + 3]! - v[at + 1]!, v[at + 2]! - v[at]!);
  },
  /** The first number of the random stream that a seed and a salt stand for. */
  roll(v, at) {
    v[at] = streamValue(seedStream(v[at]!, v[at + 1]!));
  },
};
