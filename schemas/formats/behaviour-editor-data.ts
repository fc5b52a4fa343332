import { z } from "zod";
import type { BehaviourNode } from "./behaviour-types.ts";
import { id } from "./fields.ts";
import { type Origin, originSchema } from "./origin.ts";

/** A frame, if it is `around` cards, and otherwise a comment. */
export interface Note {
  id: string;
  text: string;
  around?: string[];
  /** The card that a comment follows, and from whose corner `at` is then measured. */
  beside?: string;
  at?: [x: number, y: number];
  /** Of a comment that follows no card: the machine, or the state with the tree, that it lies in. None means the root's tree. */
  canvas?: string;
}

const pixels = z.tuple([z.number(), z.number()]);
const note = z.looseObject({
  id,
  text: z.string(),
  around: z.array(id).optional(),
  beside: id.optional(),
  at: pixels.optional(),
  canvas: id.optional(),
});

/** What only the editor needs of a behaviour. None of it changes what an agent does. */
export interface BehaviourEditorData {
  /** Top-left corners in pixels, by id. A state's is measured from its parent's. */
  positions?: Record<string, [x: number, y: number]>;
  collapsed?: string[];
  /** Nodes not yet attached. `canvas` is the id of the state whose tree they lie beside; none means the root's. */
  loose?: { canvas?: string; node: BehaviourNode }[];
  notes?: Note[];
  origin?: Origin;
}

export function editorDataSchema(node: z.ZodType<BehaviourNode, BehaviourNode>) {
  return z.looseObject({
    positions: z.record(z.string(), pixels).default({}),
    collapsed: z.array(id).default([]),
    loose: z.array(z.looseObject({ canvas: id.optional(), node })).default([]),
    notes: z.array(note).default([]),
    origin: originSchema.optional(),
  });
}
