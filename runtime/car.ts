// Entry point: the verbs and senses of the car bodies.
import type { BodyDefinition } from "./core/definition.ts";

export const carBodies: readonly BodyDefinition<never>[] = [];
