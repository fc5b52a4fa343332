import type { FunctionDefinition } from "../../agents/definition.ts";
import { NOWHERE } from "../../agents/operations.ts";
import { bodyInWorld } from "../world/minds.ts";

export const lineOfSight: FunctionDefinition = {
  name: "lineOfSight",
  description: "Whether no wall lies between two points or entities. False if either is gone.",
  params: ["point", "point"],
  returns: "boolean",
  apply(values, at, _count, run) {
    const walls = bodyInWorld(run)?.world.level.walls;
    const areThere = values[at] !== NOWHERE && values[at + 2] !== NOWHERE;
    values[at] = areThere && walls?.isClear(values[at]!, values[at + 1]!, values[at + 2]!, values[at + 3]!, 0) ? 1 : 0;
  },
};
