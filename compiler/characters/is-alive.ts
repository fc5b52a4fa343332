import type { FunctionRule } from "../core/functions.ts";

export const isAlive: FunctionRule = {
  name: "isAlive",
  description: "Whether an entity is still in the game. False for nobody.",
  params: ["entity"],
  returns: "boolean",
  lower: (code, args) => code.apply("is alive", args),
};
