// Variables hold more than the five types of value do: lists, tallies, and points with a height.
import { TYPES, type TypeRow, VALUE_TYPES, type Value, type ValueType } from "./values.ts";

export const VARIABLE_TYPES = [...VALUE_TYPES, "list", "tally"] as const;
export type VariableType = (typeof VARIABLE_TYPES)[number];

export const ITEM_TYPES = ["number", "text", "point", "entity"] as const;
export const USUAL_CAPACITY = 16;
export const MOST_CAPACITY = 1024;

/** All that decides which values a variable can hold. */
export interface Shape {
  type: VariableType;
  /** Of a list: by default numbers. */
  of?: ValueType;
  capacity?: number;
}

export const isCollection = (type: string): type is "list" | "tally" => type === "list" || type === "tally";

/** The type of a list's items, of a tally's entities, or else its own. */
export function itemTypeOf({ type, of = "number" }: Shape): ValueType {
  return type === "list" ? of : type === "tally" ? "entity" : type;
}

/** Whether one can stand for the other, but for its capacity. */
export function isSameKind(one: Shape, other: Shape): boolean {
  return one.type === other.type && itemTypeOf(one) === itemTypeOf(other);
}

const POINT_IN_SPACE: TypeRow = {
  words: "a point",
  width: 3,
  empty: () => [0, 0, 0],
  accepts: (value) =>
    Array.isArray(value) && (value.length === 2 || value.length === 3) && value.every(Number.isFinite),
  store(slots, at, value) {
    slots[at + 2] = 0;
    slots.set(value as number[], at);
  },
  load: (slots, at) => Array.from(slots.subarray(at, at + 3)),
};

const TALLY_ENTRY: TypeRow = {
  ...TYPES.point,
  words: "[entity, number], for another entity each",
  accepts: (value) => TYPES.point.accepts(value) && TYPES.entity.accepts((value as number[])[0]),
};

/** Its slots are its length, and then its items. */
function collectionOf(item: TypeRow, capacity: number): TypeRow {
  const areDistinct = (items: Value[][]) => new Set(items.map(([entity]) => entity)).size === items.length;
  return {
    words: `a list of at most ${capacity} item${capacity === 1 ? "" : "s"}, each ${item.words}`,
    width: 1 + capacity * item.width,
    empty: () => [],
    accepts: (value) =>
      Array.isArray(value) &&
      value.length <= capacity &&
      Array.from(value).every(item.accepts) &&
      (item !== TALLY_ENTRY || areDistinct(value)),
    // Of too many, as after a change of capacity, the last are kept.
    store(slots, at, value, texts) {
      const items = (value as Value[]).slice(-capacity);
      slots[at] = items.length;
      for (const [place, each] of items.entries()) item.store(slots, at + 1 + place * item.width, each, texts);
    },
    load: (slots, at, texts) =>
      Array.from({ length: slots[at] as number }, (_, place) => item.load(slots, at + 1 + place * item.width, texts)),
  };
}

/** `dimensions` is the project's. */
export function rowOf(shape: Shape, dimensions = 2): TypeRow {
  const type = itemTypeOf(shape);
  const row = type === "point" && dimensions === 3 ? POINT_IN_SPACE : TYPES[type];
  if (!isCollection(shape.type)) return row;
  return collectionOf(shape.type === "tally" ? TALLY_ENTRY : row, shape.capacity ?? USUAL_CAPACITY);
}

/** Whether it is a value of that type in some project: a point may have a height. */
export function canBe(type: ValueType, value: unknown): value is Value {
  return rowOf({ type }, 3).accepts(value);
}

/** For messages: "a number", "a list of points". */
export function shapeInWords(shape: Shape): string {
  if (shape.type !== "list") return shape.type === "tally" ? "a tally" : TYPES[shape.type].words;
  return `a list of ${shape.of === "entity" ? "entities" : `${itemTypeOf(shape)}s`}`;
}
