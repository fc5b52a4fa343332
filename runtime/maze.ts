// Entry point: the verbs and senses of the maze bodies.
import type { BodyDefinition } from "./core/definition.ts";

export const mazeBodies: readonly BodyDefinition<never>[] = [];
