import { atSpeed } from "../../../schemas/catalogue/shared-params.ts";
import type { Status } from "../../../schemas/program/instructions.ts";
import { distance, length, type Vector } from "../../maths/plane.ts";
import { AIM_X, AIM_Y, type Run, rememberAim, speedOf, want } from "../steering/asking.ts";
import { defineSteeringNode, steering } from "../steering/definition.ts";
import { moverOf } from "../steering/movers.ts";
import { hasArrived, settle } from "../steering/seeking.ts";
import { showForce } from "../steering/showing.ts";
import { placeFor, placeInWords } from "../steering/targets.ts";
import { makeRoomToTurn } from "../steering/turning-room.ts";
import { ownWorldOf } from "../world/own-world.ts";
import type { Body } from "../world/world.ts";
import {
  hasWayTo,
  joiningCorner,
  legAfter,
  nextCorner,
  speedAlong,
  speedUntilWall,
  velocityBeside,
} from "./following.ts";
import { goToParams } from "./go-to-params.ts";
import { EXPANSIONS, type GoToNode, KeptPlans, PLAN_MEMORY, rememberRequest, TO_X, TO_Y } from "./kept-plans.ts";
import type { PathPlan } from "./path-plan.ts";
import { showPlan } from "./show-plan.ts";

/** Why it last planned, as a place in CAUSES. */
const CAUSE = PLAN_MEMORY;
const PLANS = PLAN_MEMORY + 1;
const PLANNED_AT = PLAN_MEMORY + 2;
/** The `stamp` of the level that it planned in. */
const LEVEL = PLAN_MEMORY + 3;
/** The corner that it heads for; -1 until it has a path. */
const CORNER = PLAN_MEMORY + 4;
/** Of its path. It tells when an edit made in mid-run has changed that. */
const PATH_SIZE = PLAN_MEMORY + 5;

const CAUSES = ["it set out", "a door or a wall changed", "its goal moved", "its way was blocked", "it was edited"];
const [NO_CAUSE, SET_OUT, LEVEL_CHANGED, GOAL_MOVED, BLOCKED, EDITED] = [-1, 0, 1, 2, 3, 4];

const SECONDS_BETWEEN_PLANS = 0.3;
/** A goal has moved once it is off by this share of the distance to it. */
const DRIFT = 0.15;

const plans = new KeptPlans();
/** Apart from the others, since these hold on to their searches. */
const shownPlans = new KeptPlans();
const goal: Vector = { x: 0.5, y: 0.5 };
const aim: Vector = { x: 0.5, y: 0.5 };
const velocity: Vector = { x: 0.5, y: 0.5 };

const driftOf = (run: Run, node: GoToNode) => length(goal.x - run.get(node, TO_X), goal.y - run.get(node, TO_Y));

function causeToPlan(run: Run, node: GoToNode): number {
  const { body } = run;
  if (run.get(node, PLANS) === 0) return SET_OUT;
  if (run.get(node, LEVEL) !== body.world.level.stamp) return LEVEL_CHANGED;
  const corner = run.get(node, CORNER);
  // A search is left to end, or a restless goal would keep it from ever doing so.
  if (corner < 0) return NO_CAUSE;
  const { path } = plans.of(run, node);
  if (path.length !== run.get(node, PATH_SIZE)) return EDITED;
  if (!run.hasPassed(run.get(node, PLANNED_AT), SECONDS_BETWEEN_PLANS)) return NO_CAUSE;
  if (!hasWayTo(body, path, corner)) return BLOCKED;
  return driftOf(run, node) > DRIFT * distance(body, goal) ? GOAL_MOVED : NO_CAUSE;
}

function startPlan(run: Run, node: GoToNode, cause: number): void {
  const { body } = run;
  const corner = run.get(node, CORNER);
  // Half way along a link, the nearest waypoint may be the one behind it.
  const keepsLink = cause === GOAL_MOVED && node.params.graph === "waypoints" && corner + 2 < run.get(node, PATH_SIZE);
  aim.x = run.get(node, AIM_X);
  aim.y = run.get(node, AIM_Y);
  rememberRequest(run, node, keepsLink ? aim : body, goal);
  // While it searches it heads for its goal, or on along its old path if that is still good.
  if (cause !== GOAL_MOVED) rememberAim(run, node, goal);
  run.set(node, CAUSE, cause);
  run.set(node, PLANS, run.get(node, PLANS) + 1);
  run.set(node, PLANNED_AT, run.clock);
  run.set(node, LEVEL, body.world.level.stamp);
  run.set(node, CORNER, -1);
}

function search(run: Run, node: GoToNode, plan: PathPlan, isNew: boolean): void {
  const { body } = run;
  const { budget } = node.params;
  plan.advance(budget ? Math.max(1, Math.floor(run.number(budget)) || 1) : Infinity);
  body.world.onSearch?.(body, plan.expansions - run.get(node, EXPANSIONS), isNew);
  run.set(node, EXPANSIONS, plan.expansions);
  if (plan.status !== "found") return;
  const startsAhead = plan.request.graph === "waypoints" && run.get(node, CAUSE) === GOAL_MOVED;
  run.set(node, CORNER, startsAhead ? 0 : joiningCorner(body, plan));
  run.set(node, PATH_SIZE, plan.path.length);
}

function setOff(run: Run, node: GoToNode, plan: PathPlan, pace: number): Status {
  const { body } = run;
  aim.x = run.get(node, AIM_X);
  aim.y = run.get(node, AIM_Y);
  const speed = Math.min(pace, speedUntilWall(body, aim, plan.request.comfort));
  want(run, node, velocityBeside(body, aim, speed, velocity), distance(body, aim));
  if (run.isExplaining) run.explain(node, `it is still searching, with ${plan.expansions} nodes expanded`);
  return "running";
}

/** A goal that is a body is reached when the two touch. */
function standOffFor(body: Body): number {
  const { entities } = body.world;
  for (let i = 0; i < entities.length; i++) {
    const other = entities[i]!;
    if (other !== body && other.alive && other.x === goal.x && other.y === goal.y) return other.radius + body.radius;
  }
  return 0;
}

function follow(run: Run, node: GoToNode, plan: PathPlan, pace: number): Status {
  const { body } = run;
  const { path } = plan;
  const within = run.number(node.params.within);
  const corner = nextCorner(body, plan, run.get(node, CORNER));
  const isLast = corner + 2 === path.length;
  run.set(node, CORNER, corner);
  aim.x = path[corner]!;
  aim.y = path[corner + 1]!;
  rememberAim(run, node, aim);
  const standOff = isLast && !node.params.marker ? standOffFor(body) : 0;
  const gap = Math.max(0, distance(body, aim) - standOff);
  velocityBeside(body, aim, Math.min(pace, speedAlong(body, plan, corner, standOff)), velocity);
  if (!isLast || gap > within) makeRoomToTurn(run, node, aim, velocity);
  else settle(body, aim, velocity);
  want(run, node, velocity, gap);
  return isLast && hasArrived(run, gap + driftOf(run, node), within) ? "success" : "running";
}

/** Nothing unless the body finds its own ways, as a platformer does. */
function followOwnWay(run: Run, node: GoToNode, pace: number): Status | undefined {
  const { body } = run;
  const status = moverOf(body).followWay?.(body, goal, pace, run.number(node.params.within) + standOffFor(body));
  if (!status) return undefined;
  run.setPoint(node, TO_X, goal);
  if (status === "failure") run.explain(node, "it cannot get there by walking, dropping and jumping");
  return status;
}

export const goTo = defineSteeringNode({
  ...steering,
  asksWorld: true,
  type: "go-to",
  label: "Go to",
  icon: "map",
  description:
    "Finds a way round walls to a place, follows it, and succeeds once it has stopped there. It plans again when a door changes, its way is blocked or its goal moves, and fails if there is no way.",
  params: goToParams,
  memory: PLAN_MEMORY + 6,
  caption: (words) => atSpeed(`Find a way to ${placeInWords(words)}`, words.speed),
  tick(run, node) {
    const ownWorld = ownWorldOf(run);
    if (ownWorld) return ownWorld.travel(run, node);
    const pace = speedOf(run, node.params.speed);
    const place = placeFor(run, node);
    if (!place) return "failure";
    goal.x = place.x;
    goal.y = place.y;
    const ownStatus = followOwnWay(run, node, pace);
    if (ownStatus) return ownStatus;
    const cause = causeToPlan(run, node);
    if (cause !== NO_CAUSE) startPlan(run, node, cause);
    if (cause > SET_OUT && run.isExplaining) run.explain(node, `it planned again, as ${CAUSES[cause]}`);
    const plan = plans.of(run, node);
    if (run.get(node, CORNER) < 0) search(run, node, plan, cause !== NO_CAUSE);
    if (plan.status === "searching") return setOff(run, node, plan, pace);
    plan.releaseSearch();
    if (plan.status === "found") return follow(run, node, plan, pace);
    if (run.isExplaining) run.explain(node, plan.fault);
    return "failure";
  },
  show(run, node, working) {
    if (ownWorldOf(run)) return;
    const { body } = run;
    const end = { x: run.get(node, TO_X), y: run.get(node, TO_Y) };
    const corner = run.get(node, CORNER);
    // A body that finds its own way has made no plan here.
    if (run.get(node, PLANS) === 0) return working.point(end, { tone: "goal" });
    // Otherwise it plans again on its next tick.
    if (run.get(node, LEVEL) === body.world.level.stamp) {
      const plan = shownPlans.of(run, node);
      const { path } = plan;
      const ahead: Vector[] = [body];
      let left = length(run.get(node, AIM_X) - body.x, run.get(node, AIM_Y) - body.y);
      for (let at = corner; at >= 0 && at < path.length; at += 2) {
        ahead.push({ x: path[at]!, y: path[at + 1]! });
        if (at + 2 < path.length) left += legAfter(path, at);
      }
      showPlan(plan, body, working);
      working.line(corner < 0 ? [body, end] : ahead, { tone: "goal", dashed: corner < 0, bold: corner >= 0 });
      working.row(
        corner < 0 ? { label: "Way left", value: "searching" } : { label: "Way left", value: left, unit: "m" },
      );
    }
    working.point(end, { tone: "goal" });
    working.row({ label: "Nodes expanded", value: run.get(node, EXPANSIONS) });
    working.row({ label: `Plan ${run.get(node, PLANS)}`, value: CAUSES[run.get(node, CAUSE)] });
    showForce(run, node, working);
  },
});
