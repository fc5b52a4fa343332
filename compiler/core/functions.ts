import type { FunctionSpec } from "../../schemas/catalogue/specs.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { Value } from "../code/values.ts";
import type { Builder } from "./builder.ts";
import type { Node, Transition } from "./elements.ts";
import type { Names } from "./expressions.ts";

/** A function of the expression language itself, as against one that the game supplies. */
export interface FunctionRule extends FunctionSpec {
  lower(code: Builder, args: Value[], names: Names, owner: Node | Transition): Value;
}

export function isFunctionRule(spec: FunctionSpec): spec is FunctionRule {
  return "lower" in spec;
}

/** A point without its height. */
export const onGround = (value: Value): Value => (value.width < 3 ? value : new Value((code) => value.load(code), 2));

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
  define("distance", POINTS, {
    description: "Metres between two points or entities.",
    lower: (code, args) => code.apply(code.dimensions === 3 ? "distance in space" : "distance", args),
  }),
  define("groundDistance", POINTS, {
    description: "Metres between two points or entities, leaving out their heights.",
    lower: (code, args) => code.apply("distance", args.map(onGround)),
  }),
  define("direction", POINTS, {
    description: "The heading from one point or entity to another, in degrees.",
    lower: (code, args) => code.apply("direction", args.map(onGround)),
  }),
  define("point", TWO, {
    description: "The point with this x and y, and in three dimensions z.",
    returns: "point",
    form: "point",
    lower: (code, args) => Value.joined([...args, 0].slice(0, code.dimensions)),
  }),
  define("random", TWO, { description: "A random number between two others.", impure: true }),
  define("if", ["boolean", "number", "number"], {
    description: "if(test, a, b) is a when the test is true, and else b.",
    form: "if",
  }),
  define("dt", [], { description: "This tick's length, in seconds.", needsEveryTick: true, lower: (code) => code.dt }),
  define("time", [], { description: "The agent's clock, in seconds.", lower: (code) => code.clock }),
  define("elapsed", ["text"], {
    description: "Seconds since a state was entered; 0 while it is not active.",
    form: "state",
  }),
  define("count", ONE, { description: "How many items a list has, or entities a tally.", form: "count" }),
  define("contains", TWO, {
    description: "Whether a list has an item, or a tally an entity.",
    returns: "boolean",
    form: "contains",
  }),
  define("item", TWO, { description: "item(list, n) counts from 1. Outside the list it is empty.", form: "item" }),
  define("amountOf", ["number", "entity"], { description: "An entity's number in a tally, or 0.", form: "tally" }),
  define("highest", ONE, {
    description: "The entity with the highest number in a tally, or none.",
    returns: "entity",
    form: "tally",
  }),
  define("holders", ["text"], {
    description: "How many places of a token are taken, waited for or resting.",
    expects: "token",
  }),
];
