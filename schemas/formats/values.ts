export const VALUE_TYPES = ["number", "boolean", "text", "point", "entity"] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** Metres; x right, y up. */
export type Point = [x: number, y: number];

/** An entity is the number that the game knows it by, or null for nobody. A list is an array, and a tally an array of [entity, number]. */
export type Value = number | boolean | string | Point | null | Value[];

export interface Expression {
  expr: string;
}

export function isExpression(value: unknown): value is Expression {
  return typeof value === "object" && value !== null && typeof (value as Partial<Expression>).expr === "string";
}

/** Gives each text a number, so that it fits in a slot. */
export interface TextTable {
  numberOf(text: string): number;
  textOf(number: number): string;
}

/** All that Sortie knows of one type of value. */
export interface TypeRow<Json extends Value = Value> {
  /** For messages: "must be …". */
  words: string;
  /** How many slots it takes. */
  width: number;
  empty(): Json;
  accepts(value: unknown): boolean;
  store(slots: Float64Array, at: number, value: Json, texts: TextTable): void;
  load(slots: Float64Array, at: number, texts: TextTable): Json;
}

function storeNumber(slots: Float64Array, at: number, value: number | boolean | null): void {
  slots[at] = Number(value);
}

export const TYPES: Readonly<Record<ValueType, TypeRow>> = {
  number: {
    words: "a number",
    width: 1,
    empty: () => 0,
    accepts: Number.isFinite,
    store: storeNumber,
    load: (slots, at) => slots[at] as number,
  } satisfies TypeRow<number>,
  boolean: {
    words: "true or false",
    width: 1,
    empty: () => false,
    accepts: (value) => typeof value === "boolean",
    store: storeNumber,
    load: (slots, at) => slots[at] !== 0,
  } satisfies TypeRow<boolean>,
  text: {
    words: "text",
    width: 1,
    empty: () => "",
    accepts: (value) => typeof value === "string",
    store: (slots, at, value, texts) => storeNumber(slots, at, texts.numberOf(value)),
    load: (slots, at, texts) => texts.textOf(slots[at] as number),
  } satisfies TypeRow<string>,
  point: {
    words: "a point",
    width: 2,
    empty: () => [0, 0],
    accepts: (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite),
    store: (slots, at, value) => slots.set(value, at),
    load: (slots, at) => [slots[at], slots[at + 1]] as Point,
  } satisfies TypeRow<Point>,
  entity: {
    words: "an entity",
    width: 1,
    empty: () => null,
    accepts: (value) => value === null || (Number.isInteger(value) && (value as number) > 0),
    store: storeNumber,
    load: (slots, at) => slots[at] || null,
  } satisfies TypeRow<number | null>,
};

export function isValueOf(type: ValueType, value: unknown): value is Value {
  return TYPES[type].accepts(value);
}

export function emptyValue(type: ValueType): Value {
  return TYPES[type].empty();
}
