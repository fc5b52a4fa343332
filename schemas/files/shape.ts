import { z } from "zod";
import { getOwn, isRecord } from "../../common/records.ts";
import type { JsonPath } from "../problems/problem.ts";

/** A field's schema without its wrappers, and what the wrappers said. */
export interface Shape {
  schema: z.core.$ZodType;
  optional: boolean;
  defaultValue: unknown;
  meta: z.GlobalMeta;
}

const shapes = new WeakMap<z.core.$ZodType, Shape>();

function unwrap(schema: z.core.$ZodType): Shape {
  const meta = z.globalRegistry.get(schema) ?? {};
  if (!(schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodLazy)) {
    return { schema, optional: false, defaultValue: undefined, meta };
  }
  const inner = shapeOf(schema.unwrap());
  return {
    schema: inner.schema,
    optional: inner.optional || !(schema instanceof z.ZodLazy),
    defaultValue: schema instanceof z.ZodDefault ? schema.def.defaultValue : inner.defaultValue,
    meta: { ...inner.meta, ...meta },
  };
}

export function shapeOf(schema: z.core.$ZodType): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    shape = unwrap(schema);
    shapes.set(schema, shape);
  }
  return shape;
}

/** The schema that describes `value`: of a tagged union, the option that its tag picks. */
export function schemaFor(schema: z.core.$ZodType, value: unknown): z.core.$ZodType {
  const bare = shapeOf(schema).schema;
  if (!(bare instanceof z.ZodDiscriminatedUnion) || !isRecord(value)) return bare;
  const tag = bare.def.discriminator;
  return bare.options.find((option) => option instanceof z.ZodObject && option.shape[tag].value === value[tag]) ?? bare;
}

export interface Field {
  path: JsonPath;
  value: unknown;
  /** None for a field that the format does not know. */
  shape: Shape | undefined;
  /** The fields that the format knows beside this one. */
  siblings: readonly string[];
  /** The nearest `id` at or above it. */
  elementId: string | undefined;
}

/** Calls `onField` for every object field and list item in a valid document. */
export function forEachField(schema: z.core.$ZodType, document: unknown, onField: (field: Field) => void): void {
  function descend(outer: z.core.$ZodType, value: unknown, path: JsonPath, outerId: string | undefined): void {
    const own = schemaFor(outer, value);
    const elementId = isRecord(value) && typeof value.id === "string" ? value.id : outerId;
    const step = (key: string | number, inner: z.core.$ZodType | undefined, held: unknown, siblings: string[]) => {
      const heldPath = [...path, key];
      onField({ path: heldPath, value: held, shape: inner && shapeOf(inner), siblings, elementId });
      if (inner && typeof held === "object") descend(inner, held, heldPath, elementId);
    };
    if (own instanceof z.ZodArray && Array.isArray(value)) {
      for (const [index, item] of value.entries()) step(index, own.element, item, []);
    } else if (own instanceof z.ZodRecord && isRecord(value)) {
      for (const [key, held] of Object.entries(value)) step(key, own.valueType, held, []);
    } else if (own instanceof z.ZodObject && isRecord(value)) {
      const siblings = Object.keys(own.shape);
      for (const [key, held] of Object.entries(value)) step(key, getOwn(own.shape, key), held, siblings);
    }
  }
  descend(schema, document, [], undefined);
}
