import type { FunctionDefinition, SenseDefinition } from "../../agents/definition.ts";
import type { Body } from "./world.ts";

export const selfSense: SenseDefinition<Body> = {
  type: "entity",
  description: "This agent, to put in a shared variable.",
  read: ({ id }) => id,
};

export const isAlive: FunctionDefinition = {
  name: "isAlive",
  description: "Whether an entity is still in the game. False for nobody.",
  params: ["entity"],
  returns: "boolean",
  apply(values, at, _count, { body }) {
    values[at] = (body as Partial<Body> | undefined)?.world?.living(values[at]!) ? 1 : 0;
  },
};
