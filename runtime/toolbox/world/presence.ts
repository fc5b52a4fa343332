import type { SenseDefinition } from "../../agents/definition.ts";
import type { Body } from "./world.ts";

export const selfSense: SenseDefinition<Body> = {
  type: "entity",
  description: "This agent, to put in a shared variable.",
  read: ({ id }) => id,
};
