import { z } from "zod";
import type { BehaviourNode } from "./behaviour-types.ts";
import { id } from "./fields.ts";

/** What only the editor needs of a behaviour. None of it changes what an agent does. */
export interface BehaviourEditorData {
  /** Top-left corners in pixels, by id. A state's is measured from its parent's. */
  positions?: Record<string, [x: number, y: number]>;
  collapsed?: string[];
  /** Nodes not yet attached. `canvas` is the id of the state whose tree they lie beside; none means the root's. */
  loose?: { canvas?: string; node: BehaviourNode }[];
}

export function editorDataSchema(node: z.ZodType<BehaviourNode, BehaviourNode>) {
  return z.looseObject({
    positions: z.record(z.string(), z.tuple([z.number(), z.number()])).default({}),
    collapsed: z.array(id).default([]),
    loose: z.array(z.looseObject({ canvas: id.optional(), node })).default([]),
  });
}
