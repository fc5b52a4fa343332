// Entry point: the senses and motion of the walker. Its verbs are the steering nodes.
import { walker } from "./bodies/walker/index.ts";
import type { BodyDefinition } from "./core/definition.ts";

export type { WalkerBody, WalkerControls } from "./bodies/walker/body.ts";
export { accelerateWalker } from "./bodies/walker/motion.ts";
export { walker };

export const walkerBodies: readonly BodyDefinition<never>[] = [walker];
