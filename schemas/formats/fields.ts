import { z } from "zod";
import type { Value } from "./values.ts";

// The editor's Content Security Policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true });

export type FileKind = "project" | "behaviour" | "level" | "formation" | "agent" | "scenario" | "catalogue";

/** What a text field or parameter names: a file of that kind, or a level object of that type. */
export type Reference = { file: Exclude<FileKind, "project"> } | { object: string };

declare module "zod" {
  /** Forms in the editor, and the checks of references, are made from these. */
  interface GlobalMeta {
    unit?: string;
    refersTo?: Reference;
    /** Of a record: the order of its keys has a meaning, so saving does not sort them. */
    isOrdered?: boolean;
  }
}

export const id = z.string().min(1);
export const name = z.string().optional().meta({ title: "Name" });
export const note = z.string().optional().meta({ title: "Note" });
export const point = z.tuple([z.number(), z.number()]).meta({ unit: "m" });
export const heading = z.number().default(0).meta({ title: "Heading", unit: "°" });
export const team = z.string().min(1).optional().meta({ title: "Team" });

const item = z.union([z.number(), z.string(), z.null(), z.array(z.number())]);

export const value: z.ZodType<Value, Value> = z.union(
  [z.number(), z.boolean(), z.string(), point, z.null(), z.array(item)],
  {
    error: "must be a number, true, false, text, a point [x, y], a list or null",
  },
);

/** Values for a behaviour's variables, by name. */
export const overrides = z.record(z.string(), value).default({}).meta({ title: "Variables" });

export function fileName(file: Exclude<FileKind, "project">, title: string): z.ZodString {
  return z.string().min(1).meta({ title, refersTo: { file } });
}

/** The fields that every file starts with. */
export function header<Kind extends FileKind>(kind: Kind, version: number) {
  return {
    $schema: z.string().optional(),
    format: z.literal(`sortie.${kind}` as const),
    version: z.literal(version),
    name,
    note,
  };
}
