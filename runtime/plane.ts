// Entry point: the verbs and senses of the plane bodies.
import type { BodyDefinition } from "./core/definition.ts";

export const planeBodies: readonly BodyDefinition<never>[] = [];
