import type { FunctionSpec } from "../../schemas/catalogue/specs.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { Value } from "../code/values.ts";
import type { Builder } from "./builder.ts";

/** A function of the expression language itself, as against one that the game supplies. */
export interface FunctionRule extends FunctionSpec {
  lower(code: Builder, args: Value[]): Value;
}

export function isFunctionRule(spec: FunctionSpec): spec is FunctionRule {
  return "lower" in spec;
}

const ONE: ValueType[] = ["number"];
const TWO: ValueType[] = ["number", "number"];
const THREE: ValueType[] = ["number", "number", "number"];
const POINTS: ValueType[] = ["point", "point"];

/** By default it is the runtime's operation of the same name. */
function define(
  name: string,
  params: ValueType[],
  more: Partial<FunctionRule> & { description: string },
): FunctionRule {
  return { name, params, returns: "number", lower: (code, args) => code.apply(name, args), ...more };
}

export const coreFunctions: readonly FunctionRule[] = [
  define("abs", ONE, { description: "The size of a number, without its sign." }),
  define("sign", ONE, { description: "-1, 0 or 1." }),
  define("floor", ONE, { description: "Rounds down." }),
  define("ceil", ONE, { description: "Rounds up." }),
  define("round", ONE, { description: "Rounds to the nearest whole number; halves go up." }),
  define("sqrt", ONE, { description: "The square root; 0 for a negative number." }),
  define("pow", TWO, { description: "The first to the power of the second; 0 where that is no number." }),
  define("exp", ONE, { description: "e to the power of a number." }),
  define("sin", ONE, { description: "The sine of an angle in degrees." }),
  define("cos", ONE, { description: "The cosine of an angle in degrees." }),
  define("min", TWO, { description: "The smallest of two or more numbers.", variadic: true }),
  define("max", TWO, { description: "The largest of two or more numbers.", variadic: true }),
  define("clamp", THREE, { description: "clamp(value, low, high) keeps a value between two others." }),
  define("lerp", THREE, { description: "lerp(from, to, share) blends: 0 gives the first, 1 the second." }),
  define("turn", TWO, { description: "The shorter turn from one heading to another, in degrees; left is positive." }),
  define("distance", POINTS, { description: "Metres between two points or entities." }),
  define("direction", POINTS, { description: "The heading from one point or entity to another, in degrees." }),
  define("point", TWO, {
    description: "The point with this x and y.",
    returns: "point",
    lower: (_code, args) => Value.joined(args),
  }),
  define("random", TWO, { description: "A random number between two others.", impure: true }),
];
