// Entry point: the senses and motion of the walker. Its verbs are the steering nodes and the character verbs.

import type { BodyDefinition } from "./agents/definition.ts";
import { walker } from "./bodies/walker/index.ts";

export type { WalkerBody, WalkerControls } from "./bodies/walker/body.ts";
export { accelerateWalker, knockBack } from "./bodies/walker/motion.ts";
export { walker };

export const walkerBodies: readonly BodyDefinition<never>[] = [walker];
