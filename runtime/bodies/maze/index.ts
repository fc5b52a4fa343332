import type { BodyDefinition } from "../../core/definition.ts";
import { isAlive } from "../../world/presence.ts";
import { ghostLimits, type MazeBody, tankLimits } from "./body.ts";
import { fireCannon } from "./cannon.ts";
import { followCorridor, headAtRandom, headTowards, passTile, stayPut } from "./courses.ts";
import { mazeSenses, pointFrom } from "./senses.ts";
import { keepWithin } from "./zones.ts";

const common = { senses: mazeSenses, events: { hit: "It took damage." }, functions: [pointFrom, isAlive] };
const moves = [headTowards, headAtRandom, followCorridor, stayPut, passTile, keepWithin];

export const tank: BodyDefinition<MazeBody> = {
  ...common,
  type: "tank",
  label: "Tank",
  description: "Drives from tile to tile in four directions, and fires straight ahead.",
  limits: tankLimits,
  nodes: [...moves, fireCannon],
};

export const ghost: BodyDefinition<MazeBody> = {
  ...common,
  type: "ghost",
  label: "Ghost",
  description: "Glides from tile to tile in four directions, and hurts on touch.",
  limits: ghostLimits,
  nodes: moves,
};
