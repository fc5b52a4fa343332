import type { ValueType } from "../../schemas/formats/values.ts";
import type { FunctionDefinition } from "../core/definition.ts";
import { atan2, cos, exp, pow, sin } from "../maths/elementary.ts";
import { clamp, length, lerp, wrapDegrees } from "../maths/plane.ts";

type Apply = FunctionDefinition["apply"];

function define(
  name: string,
  params: ValueType[],
  { description }: { description: string },
  apply: Apply,
): FunctionDefinition {
  return { name, params, returns: "number", description, apply };
}

const ONE: ValueType[] = ["number"];
const TWO: ValueType[] = ["number", "number"];
const THREE: ValueType[] = ["number", "number", "number"];
const POINTS: ValueType[] = ["point", "point"];

// Each is its own closure over the registers: through one shared wrapper, every argument would be boxed.
export const coreFunctions: readonly FunctionDefinition[] = [
  define("abs", ONE, { description: "The size of a number, without its sign." }, (v, at) => {
    v[at] = Math.abs(v[at]!);
  }),
  define("sign", ONE, { description: "-1, 0 or 1." }, (v, at) => {
    v[at] = Math.sign(v[at]!);
  }),
  define("floor", ONE, { description: "Rounds down." }, (v, at) => {
    v[at] = Math.floor(v[at]!);
  }),
  define("ceil", ONE, { description: "Rounds up." }, (v, at) => {
    v[at] = Math.ceil(v[at]!);
  }),
  define("round", ONE, { description: "Rounds to the nearest whole number; halves go up." }, (v, at) => {
    v[at] = Math.round(v[at]!);
  }),
  define("sqrt", ONE, { description: "The square root; 0 for a negative number." }, (v, at) => {
    v[at] = Math.sqrt(Math.max(0, v[at]!));
  }),
  define("pow", TWO, { description: "The first to the power of the second; 0 where that is no number." }, (v, at) => {
    const power = pow(v[at]!, v[at + 1]!);
    v[at] = Number.isFinite(power) ? power : 0;
  }),
  define("exp", ONE, { description: "e to the power of a number." }, (v, at) => {
    v[at] = exp(v[at]!);
  }),
  define("sin", ONE, { description: "The sine of an angle in degrees." }, (v, at) => {
    v[at] = sin(v[at]!);
  }),
  define("cos", ONE, { description: "The cosine of an angle in degrees." }, (v, at) => {
    v[at] = cos(v[at]!);
  }),
  {
    ...define("min", TWO, { description: "The smallest of two or more numbers." }, (v, at, count) => {
      for (let i = 1; i < count; i++) v[at] = Math.min(v[at]!, v[at + i]!);
    }),
    variadic: true,
  },
  {
    ...define("max", TWO, { description: "The largest of two or more numbers." }, (v, at, count) => {
      for (let i = 1; i < count; i++) v[at] = Math.max(v[at]!, v[at + i]!);
    }),
    variadic: true,
  },
  define("clamp", THREE, { description: "clamp(value, low, high) keeps a value between two others." }, (v, at) => {
    v[at] = clamp(v[at]!, v[at + 1]!, v[at + 2]!);
  }),
  define("lerp", THREE, { description: "lerp(from, to, share) blends: 0 gives the first, 1 the second." }, (v, at) => {
    v[at] = lerp(v[at]!, v[at + 1]!, v[at + 2]!);
  }),
  define(
    "turn",
    TWO,
    { description: "The shorter turn from one heading to another, in degrees; left is positive." },
    (v, at) => {
      v[at] = wrapDegrees(v[at + 1]! - v[at]!);
    },
  ),
  define("distance", POINTS, { description: "Metres between two points or entities." }, (v, at) => {
    v[at] = length(v[at + 2]! - v[at]!, v[at + 3]! - v[at + 1]!);
  }),
  define(
    "direction",
    POINTS,
    { description: "The heading from one point or entity to another, in degrees." },
    (v, at) => {
      v[at] = atan2(v[at + 3]! - v[at + 1]!, v[at + 2]! - v[at]!);
    },
  ),
  // Its two arguments already lie in the registers as a point does.
  { ...define("point", TWO, { description: "The point with this x and y." }, () => {}), returns: "point" },
  {
    ...define("random", TWO, { description: "A random number between two others." }, (v, at, _count, run) => {
      v[at] = lerp(v[at]!, v[at + 1]!, run.random());
    }),
    impure: true,
  },
];
