import { wrapDegrees } from "../../maths/plane.ts";
import { isAlive } from "../../toolbox/adapter/is-alive.ts";
import { type BareBody, type BodyKind, defineBody } from "../../toolbox/world/embodiment.ts";
import { ghostLimits, type MazeBody, NO_NEW_COURSE, tankLimits } from "./body.ts";
import { fireCannon } from "./cannon.ts";
import { followCorridor, headAtRandom, headTowards, passTile, stayPut } from "./courses.ts";
import { Grid } from "./grid.ts";
import { mazeSenses, pointFrom } from "./senses.ts";
import { keepWithin, zoneAt } from "./zones.ts";

/** It starts in the middle of the nearest tile, facing along the grid. */
function equip<Bare extends BareBody>(bare: Bare): Bare & MazeBody {
  const { level } = bare.world;
  const grid = Grid.of(level);
  const tile = grid.tileNear(bare);
  const [x, y] = [grid.xOf(tile), grid.yOf(tile)];
  const facing = (Math.round(wrapDegrees(bare.heading) / 90) + 4) % 4;
  const controls = { course: NO_NEW_COURSE, fence: "", fire: false };
  const place = { x, y, heading: wrapDegrees(90 * facing), tile, facing, territory: zoneAt(level, x, y) };
  return Object.assign(bare, place, { controls, post: { x, y }, target: { x, y } });
}

function clearControls({ controls }: MazeBody): void {
  controls.course = NO_NEW_COURSE;
  controls.fence = "";
  controls.fire = false;
}

const common = {
  remembersLevel: true,
  equip,
  clearControls,
  senses: mazeSenses,
  events: { hit: "It took damage." },
  functions: [pointFrom, isAlive],
};
const moves = [headTowards, headAtRandom, followCorridor, stayPut, passTile, keepWithin];

export const tank: BodyKind<MazeBody> = defineBody<MazeBody>({
  ...common,
  type: "tank",
  label: "Tank",
  description: "Drives from tile to tile in four directions, and fires straight ahead.",
  capabilities: ["senses", "tactics"],
  limits: tankLimits,
  nodes: [...moves, fireCannon],
});

export const ghost: BodyKind<MazeBody> = defineBody<MazeBody>({
  ...common,
  type: "ghost",
  label: "Ghost",
  description: "Glides from tile to tile in four directions, and hurts on touch.",
  capabilities: ["senses", "tactics"],
  limits: ghostLimits,
  nodes: moves,
});
