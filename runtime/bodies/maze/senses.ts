import type { FunctionDefinition, SenseDefinition } from "../../agents/definition.ts";
import { cos, sin } from "../../maths/elementary.ts";
import { selfSense } from "../../toolbox/world/presence.ts";
import { commonSenses, livingPlayer } from "../../toolbox/world/senses.ts";
import type { MazeBody } from "./body.ts";
import { Grid } from "./grid.ts";
import { isInZone, isPlayerInTerritory } from "./zones.ts";

function exitsAhead({ world, tile }: MazeBody): number {
  return Grid.of(world.level).exitCount(tile);
}

export const mazeSenses: Record<string, SenseDefinition<MazeBody>> = {
  ...commonSenses,
  self: selfSense,
  post: { type: "point", description: "Where it spawned.", read: ({ post }) => post },
  playerHeading: {
    type: "number",
    unit: "°",
    description: "The way the player faces.",
    read: (body) => livingPlayer(body)?.heading ?? 0,
  },
  target: { type: "point", description: "Where it last headed for.", read: ({ target }) => target },
  atJunction: {
    type: "boolean",
    description: "The tile ahead has three ways out, or four.",
    read: (body) => exitsAhead(body) > 2,
  },
  atDeadEnd: {
    type: "boolean",
    description: "The only way out of the tile ahead is back.",
    read: (body) => exitsAhead(body) === 1,
  },
  inTerritory: {
    type: "boolean",
    description: "It is in the zone in which it spawned.",
    read: ({ world, territory, x, y }) => isInZone(world.level, territory, x, y),
  },
  playerInTerritory: { type: "boolean", description: "The player is in that zone.", read: isPlayerInTerritory },
};

export const pointFrom: FunctionDefinition = {
  name: "pointFrom",
  description: "pointFrom(start, heading, metres) is the point that far from a point or entity.",
  params: ["point", "number", "number"],
  returns: "point",
  apply(values, at) {
    values[at]! += cos(values[at + 2]!) * values[at + 3]!;
    values[at + 1]! += sin(values[at + 2]!) * values[at + 3]!;
  },
};
