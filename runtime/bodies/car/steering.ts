import { sin } from "../../maths/elementary.ts";
import { clamp, distance, length, type Vector } from "../../maths/plane.ts";
import { fail } from "../../toolbox/world/failures.ts";
import { type CarBody, defineCarNode, forCars, forwardSpeed, fullLock } from "./body.ts";
import { NEAREST_AIM, steeringTowards } from "./driving.ts";
import { wayOf } from "./progress.ts";

const PATH_POINTS = 12;
/** Two slow waves that never line up, in degrees a second, so that a weave does not look mechanical. */
const SLOW_WAVE = 67;
const QUICK_WAVE = 151;
/** Even a sloppy driver takes care beside something. */
const WEAVE_WHILE_PASSING = 0.25;

const aim: Vector = { x: 0.5, y: 0.5 };

/** The point on the middle of its route a little way ahead, until the next call. */
export function pointAhead(body: CarBody): Readonly<Vector> | undefined {
  const way = wayOf(body);
  return way?.line.locate(way.lookAhead(body.memory.along, 3 * NEAREST_AIM), 0, aim);
}

const boostParam = {
  type: "number",
  label: "Turn boost",
  description: "A factor on the steering.",
  min: 0,
  default: 1,
} as const;

export const steerAlongRoute = defineCarNode({
  ...forCars,
  type: "steer-along-route",
  label: "Steer along the route",
  category: "movement",
  icon: "route",
  needs: "route",
  description: "Steers for a point ahead on the route nearest to where it started. It leaves the pedals alone.",
  params: {
    lookAhead: { type: "number", label: "Looks ahead", unit: "s", min: 0, default: 0.3 },
    racingLine: {
      type: "number",
      label: "Racing line",
      description: "0 keeps to the middle of the road; 1 uses its whole width to straighten the bends.",
      min: 0,
      max: 1,
      default: 1,
    },
    weave: { type: "number", label: "Weave", description: "How far it wanders.", unit: "m", min: 0, default: 0 },
    boost: boostParam,
  },
  memory: 2,
  caption: ({ lookAhead }) => `Look ${lookAhead} ahead`,
  enter(run, node) {
    run.set(node, 0, 360 * run.random());
    run.set(node, 1, 360 * run.random());
  },
  tick(run, node) {
    const { body, clock } = run;
    const { memory, pathAhead } = body;
    const way = wayOf(body);
    if (!way) return fail(run, node, "the level has no route");
    const { lookAhead, racingLine, weave, boost } = node.params;
    const wave = 0.65 * sin(run.get(node, 0) + SLOW_WAVE * clock) + 0.35 * sin(run.get(node, 1) + QUICK_WAVE * clock);
    const reach = NEAREST_AIM + length(body.vx, body.vy) * run.number(lookAhead);
    memory.lookAhead = reach;
    memory.lineShare = clamp(run.number(racingLine), 0, 1);
    const wander = wave * run.number(weave) * (memory.isPassing ? WEAVE_WHILE_PASSING : 1);
    const ahead = way.lookAhead(memory.along, reach);
    const offset = way.offsetAt(ahead, memory.lineShare, memory.shift + wander);
    const steering = steeringTowards(body, way.line.locate(ahead, offset, aim));
    memory.turn = Math.abs(steering) * fullLock(body, forwardSpeed(body));
    body.controls.steering = clamp(steering * run.number(boost), -1, 1);
    for (let i = 1; pathAhead && i <= PATH_POINTS; i++) {
      const along = memory.along + (3 * reach * i) / PATH_POINTS;
      way.line.locate(along, way.offsetAt(along, memory.lineShare, memory.shift), aim);
      pathAhead.push(aim.x, aim.y);
    }
    return "running";
  },
});

export const steerTowards = defineCarNode({
  ...forCars,
  type: "steer-towards",
  label: "Steer towards",
  category: "movement",
  icon: "navigation",
  description: "Steers straight for a point or an entity, and succeeds when it is near. It leaves the pedals alone.",
  params: {
    target: { type: "point", label: "Point or entity", suggestion: [0, 0] },
    within: { type: "number", label: "Arrives within", unit: "m", min: 0, default: 4 },
    boost: boostParam,
  },
  caption: ({ target }) => `Steer towards ${target ?? "…"}`,
  tick(run, { params }) {
    const boost = run.number(params.boost);
    const within = run.number(params.within);
    const target = run.point(params.target);
    run.body.controls.steering = clamp(steeringTowards(run.body, target) * boost, -1, 1);
    return distance(run.body, target) <= within ? "success" : "running";
  },
});
