import { z } from "zod";
import { getOwn, isRecord, sortedEntries } from "../../common/records.ts";
import type { Catalogue, ParamSpecs } from "../catalogue/specs.ts";
import { nodeSchema } from "../formats/behaviour.ts";
import type { FileKind } from "../formats/fields.ts";
import { type DocumentOf, FORMATS } from "../formats/kinds.ts";
import { schemaFor, shapeOf } from "./shape.ts";

const LINE_WIDTH = 100;

/** An object is a Map here, because a plain one would move keys that look like numbers to the front. */
type Ordered = Map<string, Ordered> | Ordered[] | string | number | boolean | null;

function isDefault(value: Ordered, defaultValue: unknown): boolean {
  if (value instanceof Map) return value.size === 0 && isRecord(defaultValue);
  if (Array.isArray(value)) return value.length === 0 && Array.isArray(defaultValue);
  return value === defaultValue;
}

function orderParams(given: unknown, specs: ParamSpecs, catalogue: Catalogue): Ordered {
  if (!isRecord(given)) return order(undefined, given, catalogue);
  const params = new Map<string, Ordered>();
  for (const name of [...Object.keys(specs), ...sortedEntries(given).map(([key]) => key)]) {
    const value = getOwn(given, name);
    if (value === undefined || JSON.stringify(value) === JSON.stringify(getOwn(specs, name)?.default)) continue;
    const columns = getOwn(specs, name)?.columns;
    if (!columns || !Array.isArray(value)) params.set(name, order(undefined, value, catalogue));
    else if (value.length > 0)
      params.set(
        name,
        value.map((row) => orderParams(row, columns, catalogue)),
      );
  }
  return params;
}

/** Known fields in the format's order and without their defaults; all other keys sorted. */
function order(outer: z.core.$ZodType | undefined, value: unknown, catalogue: Catalogue): Ordered {
  if (typeof value !== "object" || value === null) return value as Ordered;
  const schema = outer && schemaFor(outer, value);
  if (Array.isArray(value)) {
    return value.map((item) => order(schema instanceof z.ZodArray ? schema.element : undefined, item, catalogue));
  }
  const record = value as Record<string, unknown>;
  const known: Record<string, z.core.$ZodType> = schema instanceof z.ZodObject ? schema.shape : {};
  const isOrdered = schema instanceof z.ZodRecord && schema.meta()?.isOrdered;
  const fields = new Map<string, Ordered>();
  for (const [key, field] of Object.entries(known)) {
    if (record[key] === undefined) continue;
    const specs = schema === nodeSchema && key === "params" && (catalogue.nodes.get(String(record.type))?.params ?? {});
    const held = specs ? orderParams(record[key], specs, catalogue) : order(field, record[key], catalogue);
    if (!isDefault(held, shapeOf(field).defaultValue)) fields.set(key, held);
  }
  for (const [key, held] of isOrdered ? Object.entries(record) : sortedEntries(record)) {
    if (held === undefined || Object.hasOwn(known, key)) continue;
    fields.set(key, order(schema instanceof z.ZodRecord ? schema.valueType : undefined, held, catalogue));
  }
  return fields;
}

/** Only what holds no lists or objects goes on one line, so that a small edit is a small diff. */
function print(value: Ordered, indent: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const members = isList
    ? value.map((item) => print(item, inner))
    : Array.from(value, ([key, held]) => `${JSON.stringify(key)}: ${print(held, inner)}`);
  if (members.length === 0) return isList ? "[]" : "{}";
  if (indent !== "" && [...value.values()].every((held) => typeof held !== "object" || held === null)) {
    const line = isList ? `[${members.join(", ")}]` : `{ ${members.join(", ")} }`;
    if (line.length <= LINE_WIDTH) return line;
  }
  return `${isList ? "[" : "{"}\n${inner}${members.join(`,\n${inner}`)}\n${indent}${isList ? "]" : "}"}`;
}

/** The canonical text of a document. */
export function writeDocument<Kind extends FileKind>(
  kind: Kind,
  document: DocumentOf<Kind>,
  catalogue: Catalogue,
): string {
  return `${print(order(FORMATS[kind].schema, document, catalogue), "")}\n`;
}
