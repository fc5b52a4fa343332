import { livingPlayer } from "../../toolbox/world/senses.ts";
import { defineMazeNode } from "./body.ts";
import { STEP_X, STEP_Y } from "./grid.ts";

export const fireCannon = defineMazeNode({
  bodies: ["tank"],
  type: "fire-cannon",
  label: "Fire cannon",
  category: "combat",
  icon: "crosshair",
  description: "Keeps firing whenever a target is straight ahead, in range and in sight.",
  params: { target: { type: "entity", label: "Target", description: "With none, the player.", optional: true } },
  caption: ({ target }) => `Fire at ${target ?? "the player"}`,
  tick(run, { params }) {
    const { body } = run;
    const target = params.target ? body.world.living(run.entity(params.target)) : livingPlayer(body);
    if (!target) return "running";
    const ahead = (target.x - body.x) * STEP_X[body.facing]! + (target.y - body.y) * STEP_Y[body.facing]!;
    const aside = (target.y - body.y) * STEP_X[body.facing]! - (target.x - body.x) * STEP_Y[body.facing]!;
    const isInLine = ahead > 0 && ahead <= body.limits.cannonRange! && Math.abs(aside) <= target.radius;
    if (isInLine && body.world.level.canSee(body, target)) body.controls.fire = true;
    return "running";
  },
});
