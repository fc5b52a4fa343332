import { z } from "zod";
import type { Catalogue, NodeSpec, ParamSpec, ParamSpecs } from "./catalogue/specs.ts";
import { bundleSchema } from "./formats/bundle.ts";
import type { FileKind } from "./formats/fields.ts";
import { FORMATS } from "./formats/kinds.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const EXPRESSION: JsonSchema = { type: "object", properties: { expr: { type: "string" } }, required: ["expr"] };

function literalSchema({ type, min, max, whole }: ParamSpec): JsonSchema | undefined {
  if (type === "number") return { type: whole ? "integer" : "number", minimum: min, maximum: max };
  if (type === "point") return { type: "array", items: { type: "number" }, minItems: 2, maxItems: 3 };
  if (type === "entity") return { anyOf: [{ type: "integer" }, { type: "null" }] };
  return type === "boolean" ? { type } : type === "text" ? { type: "string" } : undefined;
}

function rowSchema(specs: ParamSpecs): JsonSchema {
  const properties = Object.fromEntries(Object.entries(specs).map(([name, param]) => [name, paramSchema(param)]));
  return { type: "object", properties };
}

function paramSchema(param: ParamSpec): JsonSchema {
  const literal = literalSchema(param);
  const label = param.unit ? `${param.label} (${param.unit})` : param.label;
  const about = { description: [label, param.description].filter(Boolean).join(". "), default: param.default };
  if (param.columns) return { ...about, type: "array", items: rowSchema(param.columns) };
  if (literal) return { ...about, ...(param.fixed ? literal : { anyOf: [literal, EXPRESSION] }) };
  return { ...about, type: "string", enum: param.choices && [...param.choices] };
}

function paramsOfType({ type, params }: NodeSpec): JsonSchema {
  return {
    if: { properties: { type: { const: type } }, required: ["type"] },
    // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword
    then: { properties: { params: rowSchema(params) } },
  };
}

/** Offers the names without refusing others, since a file may hold nodes that only a game knows. */
function suggesting(choices: Iterable<{ type: string; description: string }>): JsonSchema {
  const known = Array.from(choices, ({ type, description }) => ({ const: type, description }));
  return { anyOf: [...known, { type: "string", minLength: 1 }] };
}

/** The JSON Schema (draft 7) of a file as stored. A behaviour's knows each node type's parameters. */
export function jsonSchemaFor(kind: FileKind | "bundle", catalogue: Catalogue): JsonSchema {
  const format = kind === "bundle" ? { label: "bundle", schema: bundleSchema } : FORMATS[kind];
  const schema = z.toJSONSchema(format.schema, { io: "input", target: "draft-7" });
  const node = (schema.definitions as Record<string, JsonSchema> | undefined)?.node;
  if (node?.properties) {
    node.properties.type = suggesting(catalogue.nodes.values());
    node.allOf = Array.from(catalogue.nodes.values(), paramsOfType);
  }
  if (schema.properties?.body) schema.properties.body = suggesting(catalogue.bodies.values());
  // The round trip drops the keys that were left undefined.
  return JSON.parse(JSON.stringify({ ...schema, title: `Sortie ${format.label}` }));
}
