import { atSpeed, speedParam } from "../../../schemas/catalogue/shared-params.ts";
import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import type { Operand } from "../../agents/elements.ts";
import { distance, length, type Vector } from "../../maths/plane.ts";
import { RouteLegs } from "../navigation/route-legs.ts";
import { sampleRoute } from "../navigation/smooth-route.ts";
import { ownWorldOf } from "../world/own-world.ts";
import type { Body } from "../world/world.ts";
import { type Run, rememberAim, STEERING_MEMORY, speedOf, want } from "./asking.ts";
import { safeSpeed, velocityTowards } from "./calculations.ts";
import { defineSteeringNode, steering, weight } from "./definition.ts";
import { moverOf } from "./movers.ts";
import { hasArrived } from "./seeking.ts";
import { showAim } from "./showing.ts";
import { holdStraightOn, lacksRoomToTurn } from "./turning-room.ts";

type Route = LevelObjectOf<"route">;

/** Metres along the route, or one of the two below. */
const ALONG = STEERING_MEMORY;
const NOT_JOINED = -1;
/** It has missed the end of the route, and goes on until it has room to come back. */
const MAKING_ROOM = -2;

/** Looking a quarter of a loop ahead, it would spiral in to the middle and stay there. */
const MOST_OF_A_LOOP = 0.2;
/** It turns back this many radii short of a turnaround, which may lie against a wall. */
const TURNS_WITHIN = 1.5;

/** In radii of the body. */
const WIDE_TURN = 4.5;

/** Bodies of one size and turning circle share their legs. */
const legsByRoute = new WeakMap<Route, { radius: number; turnRadius: number; legs: RouteLegs }[]>();
/** For each route. A game whose bodies all differ in size must not fill the memory. */
const MOST_SIZES = 64;
const aim: Vector = { x: 0.5, y: 0.5 };
const velocity: Vector = { x: 0.5, y: 0.5 };

function routeOf(run: Run, name: Operand<"text"> | undefined): Route | undefined {
  const { level } = run.body.world;
  return name ? level.named("route", run.text(name)) : level.all("route")[0];
}

function legsOf(route: Route, body: Body): RouteLegs {
  const { radius } = body;
  const turnRadius = moverOf(body).turnRadius(body, 0);
  if (!legsByRoute.has(route)) legsByRoute.set(route, []);
  const known = legsByRoute.get(route)!;
  for (let i = 0; i < known.length; i++) {
    if (known[i]!.radius === radius && known[i]!.turnRadius === turnRadius) return known[i]!.legs;
  }
  const scales = [radius, 2 * radius + turnRadius];
  const legs = new RouteLegs(sampleRoute(route.points, route), route.looped ?? false, scales);
  if (known.push({ radius, turnRadius, legs }) > MOST_SIZES) known.shift();
  return legs;
}

/** Whether it could go round its aim for ever. One that cannot stop arrives as it passes, so that takes a wide turn. */
function mayCircle(body: Body): boolean {
  const mover = moverOf(body);
  return mover.turnRadius(body, 0) > (mover.restingSpeed === Infinity ? WIDE_TURN * body.radius : 0);
}

/** Its new place, in metres along the route. A leg that it has finished is behind it for good. */
function progressOf(body: Body, legs: RouteLegs, before: number, lead: number): number {
  if (before === MAKING_ROOM) return legs.length;
  const from = before === NOT_JOINED ? legs.join(body, body.radius) : legs.inOrder(before);
  const { line, start, next } = legs.legAt(from);
  let along = line.wrap(from - start);
  if (before !== NOT_JOINED && !Number.isNaN(lead)) {
    // Looking only near its last place keeps it on its own stretch where the route crosses itself.
    const reach = lead + line.step;
    // It goes back along the route whenever it swings round, and would never get on if its aim came back too.
    along = mayCircle(body) ? line.onwards(body, along, reach) : line.onwardsOrPushedBack(body, along, reach);
  }
  const turnsAt = line.length - Math.min(TURNS_WITHIN * body.radius, line.length / 4);
  return next && along >= turnsAt ? next.start : start + along;
}

export const followRoute = defineSteeringNode({
  ...steering,
  asksWorld: true,
  type: "follow-route",
  label: "Follow route",
  icon: "route",
  needs: "route",
  description:
    "Joins a route where it is nearest, and heads for a point ahead on it. Where the route turns back on itself, it goes all the way there first. It goes round a loop for ever, and succeeds when it has stopped at the end of any other.",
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
  enter: (run, node) => run.set(node, ALONG, NOT_JOINED),
  tick(run, node) {
    const ownWorld = ownWorldOf(run);
    if (ownWorld) return ownWorld.travel(run, node);
    const { body } = run;
    const { params } = node;
    const route = routeOf(run, params.route);
    if (!route) {
      if (run.isExplaining)
        run.explain(node, `the level has no route${params.route ? ` "${run.text(params.route)}"` : ""}`);
      return "failure";
    }
    const legs = legsOf(route, body);
    const within = 2 * body.radius;
    const wantedLead = within + length(body.vx, body.vy) * run.number(params.lookAhead);
    const lead = legs.looped ? Math.min(wantedLead, MOST_OF_A_LOOP * legs.length) : wantedLead;
    const before = run.get(node, ALONG);
    const progress = progressOf(body, legs, before, lead);
    const { line, start, next } = legs.legAt(progress);
    const along = progress - start;
    line.locate(line.wrap(along + lead), 0, aim);
    const gap = distance(body, aim);
    const left = line.looped ? Infinity : gap + Math.max(0, line.length - along - lead);
    const safe = left === 0 ? 0 : safeSpeed(moverOf(body).braking(body) || 1, left, 0);
    velocityTowards(body, aim, Math.min(speedOf(run, params.speed), safe), velocity);
    const aimsAtEnd = !next && left === gap;
    const lacksRoom =
      aimsAtEnd && gap > within && mayCircle(body) && lacksRoomToTurn(body, aim, before === MAKING_ROOM);
    if (lacksRoom) holdStraightOn(run, node, velocity);
    run.set(node, ALONG, lacksRoom ? MAKING_ROOM : progress);
    rememberAim(run, node, aim);
    want(run, node, velocity, gap);
    return !next && hasArrived(run, left, within) ? "success" : "running";
  },
  show(run, node, working) {
    if (ownWorldOf(run)) return;
    showAim(run, node, working);
    const route = routeOf(run, node.params.route);
    if (!route) return;
    const legs = legsOf(route, run.body);
    const along = run.get(node, ALONG) === MAKING_ROOM ? legs.length : run.get(node, ALONG);
    working.row({ label: "Along the route", value: legs.looped ? along % legs.length : along, unit: "m" });
  },
});
