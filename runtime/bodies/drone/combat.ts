import { targetParam } from "../../../schemas/catalogue/shared-params.ts";
import { atan2 } from "../../maths/elementary.ts";
import { distance } from "../../maths/plane.ts";
import { failForTarget } from "../../toolbox/world/failures.ts";
import { targetOf } from "../../toolbox/world/targets.ts";
import { defineDroneNode, forDrones } from "./body.ts";

export const fireLaser = defineDroneNode({
  ...forDrones,
  type: "fire-laser",
  neverSucceeds: true,
  label: "Fire laser",
  category: "combat",
  icon: "crosshair",
  description:
    "Attacks a target: shoots whenever it is in range and in sight, for as long as this runs. Fails once the target is gone.",
  params: {
    target: targetParam,
    aimError: { type: "number", label: "Aim error", unit: "°", min: 0, default: 4, description: "Either way." },
    lead: {
      type: "number",
      label: "Lead",
      min: 0,
      max: 1,
      default: 0.5,
      description: "1 aims where the target will be.",
    },
  },
  caption: ({ target }) => `Fire at ${target ?? "the player"}`,
  tick(run, node) {
    const { params } = node;
    const { body } = run;
    const target = targetOf(run, params.target);
    if (!target) return failForTarget(run, node, params.target);
    const gap = distance(body, target);
    if (gap > body.limits.laserRange || !body.world.level.canSee(body, target)) return "running";
    const ahead = (run.number(params.lead) * gap) / body.limits.laserSpeed;
    const error = (2 * run.random() - 1) * run.number(params.aimError);
    body.controls.aim = atan2(target.y + target.vy * ahead - body.y, target.x + target.vx * ahead - body.x) + error;
    body.controls.fire = true;
    return "running";
  },
});
