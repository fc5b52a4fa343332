import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import { distance, length, type Vector } from "../../maths/plane.ts";
import { RouteLine } from "../navigation/route-line.ts";
import { sampleRoute } from "../navigation/smooth-route.ts";
import { atSpeed, speedParam } from "../world/targets.ts";
import { rememberAim, STEERING_MEMORY, speedOf, want } from "./asking.ts";
import { safeSpeed, velocityTowards } from "./calculations.ts";
import { defineSteeringNode, steering, weight } from "./definition.ts";
import { moverOf } from "./movers.ts";
import { hasArrived } from "./seeking.ts";
import { showAim } from "./showing.ts";

type Route = LevelObjectOf<"route">;

/** Metres along the route, or -1 before it has found its place. */
const ALONG = STEERING_MEMORY;

const lines = new WeakMap<Route, RouteLine>();
const aim: Vector = { x: 0.5, y: 0.5 };
const velocity: Vector = { x: 0.5, y: 0.5 };

function lineOf(route: Route): RouteLine {
  if (!lines.has(route)) lines.set(route, new RouteLine(sampleRoute(route.points, route), route.looped ?? false));
  return lines.get(route)!;
}

export const followRoute = defineSteeringNode({
  ...steering,
  type: "follow-route",
  label: "Follow route",
  icon: "route",
  needs: "route",
  description:
    "Joins a route where it is nearest, and heads for a point ahead on it. It goes round a loop for ever, and succeeds when it has stopped at the end of any other.",
  params: {
    route: {
      type: "text",
      label: "Route",
      description: "With none, the level's first.",
      refersTo: { object: "route" },
      optional: true,
    },
    speed: speedParam,
    lookAhead: {
      type: "number",
      label: "Looks ahead",
      unit: "s",
      min: 0,
      default: 0.4,
      description: "More cuts corners.",
    },
    weight,
  },
  memory: STEERING_MEMORY + 1,
  caption: ({ route, speed }) => atSpeed(`Follow ${route ?? "the route"}`, speed),
  enter: (run, node) => run.set(node, ALONG, -1),
  tick(run, node) {
    const { body } = run;
    const { params } = node;
    const { level } = body.world;
    const route = params.route ? level.named("route", run.text(params.route)) : level.all("route")[0];
    if (!route) {
      if (run.isExplaining)
        run.explain(node, `the level has no route${params.route ? ` "${run.text(params.route)}"` : ""}`);
      return "failure";
    }
    const line = lineOf(route);
    const lead = 2 * body.radius + length(body.vx, body.vy) * run.number(params.lookAhead);
    const before = run.get(node, ALONG);
    // Looking only near its last place keeps it on its own stretch where the route crosses itself.
    const along = before < 0 ? line.nearest(body) : line.nearest(body, before, lead + line.step);
    run.set(node, ALONG, along);
    line.locate(line.wrap(along + lead), 0, aim);
    const gap = distance(body, aim);
    const left = line.looped ? Infinity : gap + Math.max(0, line.length - along - lead);
    const safe = left === 0 ? 0 : safeSpeed(moverOf(body).braking(body) || 1, left, 0);
    rememberAim(run, node, aim);
    want(run, node, velocityTowards(body, aim, Math.min(speedOf(run, params.speed), safe), velocity), gap);
    return hasArrived(run, left, 2 * body.radius) ? "success" : "running";
  },
  show(run, node, working) {
    showAim(run, node, working);
    working.row({ label: "Along the route", value: run.get(node, ALONG), unit: "m" });
  },
});
