import { atSpeed, speedParam } from "../../../schemas/catalogue/shared-params.ts";
import { atan2, cos, sin } from "../../maths/elementary.ts";
import { clamp, length, type Vector, wrapDegrees } from "../../maths/plane.ts";
import { STEERING_MEMORY, speedOf, want } from "./asking.ts";
import { defineSteeringNode, steering, weight } from "./definition.ts";
import { showForce } from "./showing.ts";

const COURSE = STEERING_MEMORY;
/** From -1 to 1. It is this that changes at random, so the path bends smoothly. */
const RUDDER = STEERING_MEMORY + 1;
/** How quickly its course gives way when other forces take it elsewhere, per second. */
const YIELDING = 3;

const velocity: Vector = { x: 0.5, y: 0.5 };

export const wander = defineSteeringNode({
  ...steering,
  type: "wander",
  label: "Wander",
  icon: "shuffle",
  neverSucceeds: true,
  description: "Roams in smooth, random curves, for as long as this runs.",
  params: {
    speed: speedParam,
    turnRate: { type: "number", label: "Turns at up to", unit: "°/s", min: 0, default: 120 },
    seconds: { type: "number", label: "A bend lasts about", unit: "s", min: 0.05, default: 1 },
    weight,
  },
  memory: STEERING_MEMORY + 2,
  caption: ({ speed }) => atSpeed("Roam", speed),
  enter(run, node) {
    run.set(node, COURSE, run.body.heading);
    run.set(node, RUDDER, 2 * run.random() - 1);
  },
  tick(run, node) {
    const { body, dt } = run;
    const { params } = node;
    const speed = speedOf(run, params.speed);
    const change = Math.min(1, dt / Math.max(run.number(params.seconds), 0.05));
    const rudder = clamp(run.get(node, RUDDER) * (1 - change) + (2 * run.random() - 1) * 2 * Math.sqrt(change), -1, 1);
    let course = run.get(node, COURSE) + rudder * run.number(params.turnRate) * dt;
    if (length(body.vx, body.vy) > 0.1 * speed)
      course += wrapDegrees(atan2(body.vy, body.vx) - course) * Math.min(1, YIELDING * dt);
    run.set(node, RUDDER, rudder);
    run.set(node, COURSE, wrapDegrees(course));
    velocity.x = speed * cos(course);
    velocity.y = speed * sin(course);
    want(run, node, velocity);
    return "running";
  },
  show(run, node, working) {
    working.cone(run.body, run.get(node, COURSE), 20, 6 * run.body.radius, { tone: "goal", filled: true });
    showForce(run, node, working);
    working.row({ label: "Turning", value: run.get(node, RUDDER) * run.number(node.params.turnRate), unit: "°/s" });
  },
});
