import { atSpeed, speedParam, targetParam } from "../../../schemas/catalogue/shared-params.ts";
import type { Tick } from "../../agents/definition.ts";
import { cos, sin } from "../../maths/elementary.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import { failForTarget } from "../../toolbox/world/failures.ts";
import { targetOf } from "../../toolbox/world/targets.ts";
import { type DroneBody, defineDroneNode, forDrones } from "./body.ts";
import { FLIGHT_MEMORY, fly, goalAt } from "./flight.ts";

const movement = { ...forDrones, category: "movement" } as const;
const headingParam = { type: "number", unit: "°", description: "0 is right, 90 is up.", default: 0 } as const;

const place: Vector = { x: 0.5, y: 0.5 };

/** The point `reach` away from `from`, or as far that way as the walls let this drone go. The result is reused. */
function outFrom({ body }: Tick<DroneBody>, from: Readonly<Vector>, heading: number, reach: number): Vector {
  const margin = body.radius * 2.5;
  const x = cos(heading);
  const y = sin(heading);
  const probe = reach + margin;
  const free = body.world.level.walls.freeShare(from.x, from.y, from.x + x * probe, from.y + y * probe);
  const room = Math.max(0, free * probe - margin);
  place.x = from.x + x * room;
  place.y = from.y + y * room;
  return place;
}

export const flyLine = defineDroneNode({
  ...movement,
  type: "fly-line",
  label: "Fly a line",
  icon: "move-diagonal",
  description: "Flies to the end of a straight line from its post. A wall cuts the line short. Succeeds on arrival.",
  params: {
    heading: { ...headingParam, label: "Heading" },
    reach: { type: "number", label: "Length", unit: "m", min: 0, default: 20 },
    speed: speedParam,
  },
  memory: FLIGHT_MEMORY,
  caption: ({ heading, speed }) => atSpeed(`Fly along ${heading}`, speed),
  tick(run, node) {
    const { heading, reach, speed } = node.params;
    const goal = goalAt(run, outFrom(run, run.body.memory.post, run.number(heading), run.number(reach)), speed);
    if (!fly(run, node, goal)) return "failure";
    return distance(run.body, goal) <= run.body.radius ? "success" : "running";
  },
});

export const flyPast = defineDroneNode({
  ...movement,
  type: "fly-past",
  label: "Fly past",
  icon: "redo",
  description: "Flies through a point beside a target without stopping. Fails if the target is gone or out of reach.",
  params: {
    target: targetParam,
    side: { ...headingParam, label: "On the side" },
    distance: { type: "number", label: "Away from it", unit: "m", min: 0, default: 8 },
    speed: speedParam,
  },
  memory: FLIGHT_MEMORY,
  caption: ({ target, side, distance }) => `Pass ${distance} from ${target ?? "the player"}, at ${side}`,
  tick(run, node) {
    const { params } = node;
    const target = targetOf(run, params.target);
    if (!target) return failForTarget(run, node, params.target);
    const goal = goalAt(run, outFrom(run, target, run.number(params.side), run.number(params.distance)), params.speed);
    goal.vx = target.vx;
    goal.vy = target.vy;
    goal.endSpeed = goal.speed * 0.4;
    if (!fly(run, node, goal)) return "failure";
    return distance(run.body, goal) <= run.body.radius * 2 ? "success" : "running";
  },
});

export const boost = defineDroneNode({
  ...forDrones,
  type: "boost",
  label: "Boost",
  category: "decorators",
  children: "one",
  icon: "flame",
  description: "Runs its child with the top speed and acceleration raised by the body's boost.",
  params: {},
  lookAhead: "child",
  caption: () => "Faster than top speed",
  tick(run, node) {
    run.body.controls.boost = true;
    return run.tick(node.children[0]!);
  },
});
