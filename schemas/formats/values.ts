export const VALUE_TYPES = ["number", "boolean", "text", "point", "entity"] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** Metres; x right, y up. */
export type Point = [x: number, y: number];

/** An entity is the number that the game knows it by, or null for nobody. */
export type Value = number | boolean | string | Point | null;

export interface Expression {
  expr: string;
}

export function isExpression(value: unknown): value is Expression {
  return typeof value === "object" && value !== null && typeof (value as Partial<Expression>).expr === "string";
}

export function isValueOf(type: ValueType, value: unknown): value is Value {
  switch (type) {
    case "number":
      return typeof value === "number" && Number.isFinite(value);
    case "boolean":
      return typeof value === "boolean";
    case "text":
      return typeof value === "string";
    case "point":
      return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
    case "entity":
      return value === null || (Number.isInteger(value) && (value as number) > 0);
  }
}

export function emptyValue(type: ValueType): Value {
  const empty: Record<ValueType, Value> = { number: 0, boolean: false, text: "", point: [0, 0], entity: null };
  return empty[type];
}

/** For messages: "must be …". */
export const TYPE_WORDS: Record<ValueType, string> = {
  number: "a number",
  boolean: "true or false",
  text: "text",
  point: "a point",
  entity: "an entity",
};
