import { atSpeed, speedParam, targetParam } from "../../../schemas/catalogue/shared-params.ts";
import { distance } from "../../maths/plane.ts";
import { fail, failForMarker, failForTarget } from "../../toolbox/world/failures.ts";
import { markerCalled, markerParam } from "../../toolbox/world/markers.ts";
import { targetOf } from "../../toolbox/world/targets.ts";
import { isTimeUp, secondsParam, startTimer, TIMER_MEMORY, timerProgress } from "../../toolbox/world/timing.ts";
import { defineDroneNode, forDrones } from "./body.ts";
import { FLIGHT_MEMORY, fly, goalAt } from "./flight.ts";
import { thrustTowards } from "./thrust.ts";

export const flyTo = defineDroneNode({
  ...forDrones,
  type: "fly-to",
  label: "Fly to",
  category: "movement",
  icon: "navigation",
  description:
    "Flies round walls to a point, an entity or a marker. Succeeds on arrival, and fails if there is no way.",
  params: {
    target: { type: "point", label: "Point or entity", optional: true },
    marker: markerParam,
    speed: speedParam,
    within: { type: "number", label: "Arrives within", unit: "m", min: 0, default: 2 },
  },
  memory: FLIGHT_MEMORY,
  caption: ({ target, marker, speed }) => atSpeed(`Fly to ${target ?? marker ?? "…"}`, speed),
  warnings: ({ params }) =>
    params?.target || params?.marker ? [] : ["Fly to has nowhere to go: give it a point, an entity or a marker."],
  tick(run, node) {
    const { target, marker, speed, within } = node.params;
    const destination = target ? run.point(target) : marker && markerCalled(run.body.world.level, run.text(marker));
    if (!destination) return marker ? failForMarker(run, node, marker) : fail(run, node, "it has nowhere to go");
    const goal = goalAt(run, destination, speed);
    if (!fly(run, node, goal)) return "failure";
    const isThere =
      distance(run.body, goal) <= Math.max(run.number(within), 0.1) && run.body.world.level.canSee(run.body, goal);
    return isThere ? "success" : "running";
  },
});

export const chase = defineDroneNode({
  ...forDrones,
  type: "chase",
  neverSucceeds: true,
  label: "Chase",
  category: "movement",
  icon: "footprints",
  description:
    "Follows a target round walls and keeps a distance from it, for as long as this runs. Fails if it is gone or out of reach.",
  params: {
    target: targetParam,
    distance: { type: "number", label: "Keeps away", unit: "m", min: 0, default: 6 },
    speed: speedParam,
  },
  memory: FLIGHT_MEMORY,
  caption: ({ target, speed }) => atSpeed(`Chase ${target ?? "the player"}`, speed),
  tick(run, node) {
    const target = targetOf(run, node.params.target);
    if (!target) return failForTarget(run, node, node.params.target);
    const goal = goalAt(run, target, node.params.speed);
    goal.vx = target.vx;
    goal.vy = target.vy;
    goal.standOff = run.number(node.params.distance);
    return fly(run, node, goal) ? "running" : "failure";
  },
});

export const hover = defineDroneNode({
  ...forDrones,
  type: "hover",
  label: "Hover",
  category: "movement",
  icon: "pause",
  description: "Brakes and stays where it is. Succeeds after a time, if one is given.",
  params: { seconds: { ...secondsParam, description: "With none, for ever.", optional: true, suggestion: undefined } },
  memory: TIMER_MEMORY,
  caption: ({ seconds }) => (seconds ? `Stay for ${seconds}` : "Stay in place"),
  enter: (run, node) => node.params.seconds && startTimer(run, node, node.params.seconds),
  tick(run, node) {
    thrustTowards(run.body, 0, 0);
    return node.params.seconds && isTimeUp(run, node) ? "success" : "running";
  },
  progress: (run, node) => (node.params.seconds ? timerProgress(run, node) : undefined),
});
