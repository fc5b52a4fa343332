import type { LoadedNode } from "../core/definition.ts";
import type { Operand } from "../core/program.ts";
import type { Working } from "../core/working.ts";
import { cos, sin } from "../maths/elementary.ts";
import { length, type Vector } from "../maths/plane.ts";
import { speedParam } from "../world/targets.ts";
import { AIM_X, AIM_Y, IS_OVERRULED, nudge, type Run, rest, STEERING_MEMORY, speedOf, want } from "./asking.ts";
import { defineSteeringNode, steering, weight } from "./definition.ts";
import { arrivalVelocity, moverOf } from "./movers.ts";
import { gridOf } from "./neighbour-grid.ts";
import { aimOf, drawForce, forceRow, showForce } from "./showing.ts";

const NEIGHBOURS = STEERING_MEMORY;
/** A flock keeps the x and y of each of its rules from here on. */
const RULES = STEERING_MEMORY + 1;
const RULE_NAMES = ["Separation", "Alignment", "Cohesion", "Cruise"];

// Left out, these go by the body's radius, so that a plane is as well served as a walker.
const GROUP_RADII = 16;
const CROWDING_RADII = 6;
const SEPARATION_PER_RADIUS = 6;

const radiusParam = (radii: number) =>
  ({
    type: "number",
    label: "Neighbours within",
    description: `With none, ${radii} times its own radius.`,
    unit: "m",
    min: 0,
    optional: true,
  }) as const;
const radius = radiusParam(GROUP_RADII);
const among = {
  type: "choice",
  label: "Neighbours are",
  description: "Its own kind: the same body, on the same team.",
  choices: ["its own kind", "everyone"],
  default: "its own kind",
} as const;
const separation = {
  type: "number",
  label: "Separation",
  description: `The push from each neighbour is this, divided by its distance. With none, ${SEPARATION_PER_RADIUS} times its own radius.`,
  unit: "m²/s",
  min: 0,
  optional: true,
} as const;
const pull = { type: "number", unit: "m/s", min: 0 } as const;

type GroupNode = LoadedNode<{ radius: typeof radius; among: typeof among }>;

/** Of the last survey: the sum of offset / distance², the neighbours' centre, and their mean direction of travel. */
const away: Vector = { x: 0.5, y: 0.5 };
const centre: Vector = { x: 0.5, y: 0.5 };
const ahead: Vector = { x: 0.5, y: 0.5 };
const force: Vector = { x: 0.5, y: 0.5 };
const rules = new Float64Array(2 * RULE_NAMES.length);

function sized(run: Run, param: Operand<"number"> | undefined, radii: number): number {
  return param ? run.number(param) : radii * run.body.radius;
}

const those = ({ radius }: { radius?: string }) => (radius ? `those within ${radius}` : "those near it");

/** Counts the neighbours, and sums them up. */
function survey(run: Run, node: GroupNode, radii: number): number {
  const { body } = run;
  const grid = gridOf(body.world);
  const range = sized(run, node.params.radius, radii);
  const count = grid.gather(body, range, node.params.among !== "everyone");
  const { found, xs, ys, aheadXs, aheadYs, ids } = grid;
  const { x, y } = body;
  away.x = away.y = centre.x = centre.y = ahead.x = ahead.y = 0;
  for (let place = 0; place < count; place++) {
    const i = found[place]!;
    const dx = x - xs[i]!;
    const dy = y - ys[i]!;
    const square = dx * dx + dy * dy;
    if (square > 0) {
      away.x += dx / square;
      away.y += dy / square;
    } else away.x += Math.sign(body.id - ids[i]!) / body.radius;
    centre.x += xs[i]!;
    centre.y += ys[i]!;
    ahead.x += aheadXs[i]!;
    ahead.y += aheadYs[i]!;
  }
  if (count > 0) {
    centre.x /= count;
    centre.y /= count;
    ahead.x /= count;
    ahead.y /= count;
  } else if (run.isExplaining) run.explain(node, `it has no neighbour within ${Number(range.toFixed(1))} m`);
  run.set(node, NEIGHBOURS, count);
  run.set(node, AIM_X, centre.x);
  run.set(node, AIM_Y, centre.y);
  return count;
}

function showNeighbours(run: Run, node: GroupNode, working: Working, radii: number): void {
  const value = run.get(node, NEIGHBOURS);
  working.circle(run.body, sized(run, node.params.radius, radii), { tone: "group", dashed: true });
  if (radii === GROUP_RADII && value > 0) working.point(aimOf(run, node), { tone: "group" });
  working.row({ label: "Neighbours", value });
}

const group = { ...steering, neverSucceeds: true, memory: STEERING_MEMORY + 1 } as const;

export const separate = defineSteeringNode({
  ...group,
  type: "separate",
  label: "Separate",
  icon: "expand",
  description: "Moves away from its neighbours, the more so the nearer they are, for as long as this runs.",
  params: { radius: radiusParam(CROWDING_RADII), among, separation, weight },
  caption: (words) => `Away from ${those(words)}`,
  tick(run, node) {
    if (survey(run, node, CROWDING_RADII) === 0) rest(run, node);
    else {
      const strength = sized(run, node.params.separation, SEPARATION_PER_RADIUS);
      force.x = away.x * strength;
      force.y = away.y * strength;
      nudge(run, node, force);
    }
    return "running";
  },
  show(run, node, working) {
    showNeighbours(run, node, working, CROWDING_RADII);
    showForce(run, node, working, "warning");
  },
});

export const cohere = defineSteeringNode({
  ...group,
  type: "cohere",
  label: "Cohere",
  icon: "shrink",
  description: "Heads for the centre of its neighbours and slows as it gets there, for as long as this runs.",
  params: { radius, among, speed: speedParam, weight },
  caption: (words) => `Join ${those(words)}`,
  tick(run, node) {
    if (survey(run, node, GROUP_RADII) === 0) rest(run, node);
    else want(run, node, arrivalVelocity(run.body, centre, speedOf(run, node.params.speed), 0, force));
    return "running";
  },
  show(run, node, working) {
    showNeighbours(run, node, working, GROUP_RADII);
    showForce(run, node, working, "group");
  },
});

export const flock = defineSteeringNode({
  ...group,
  type: "flock",
  label: "Flock",
  icon: "bird",
  description: "Keeps apart from its neighbours, goes their way and stays with them, for as long as this runs.",
  params: {
    radius,
    among,
    separation,
    alignment: { ...pull, label: "Alignment", description: "Towards their mean direction.", default: 5 },
    cohesion: { ...pull, label: "Cohesion", description: "Towards their centre.", default: 2.5 },
    cruise: { ...pull, label: "Cruise", description: "Straight on, which keeps the flock moving.", default: 2 },
    weight,
  },
  memory: RULES + 2 * RULE_NAMES.length,
  caption: (words) => `With ${those(words)}`,
  tick(run, node) {
    const { body } = run;
    const { params } = node;
    const hasCompany = survey(run, node, GROUP_RADII) > 0;
    const speed = length(body.vx, body.vy);
    const ownX = speed > 0 ? body.vx / speed : cos(body.heading);
    const ownY = speed > 0 ? body.vy / speed : sin(body.heading);
    // Cohesion is the direction of a Seek for the centre, at a steady strength.
    const closing = moverOf(body).topSpeed(body) / (length(centre.x - body.x, centre.y - body.y) || 1);
    const seekX = (centre.x - body.x) * closing - body.vx;
    const seekY = (centre.y - body.y) * closing - body.vy;
    const apart = sized(run, params.separation, SEPARATION_PER_RADIUS);
    const along = hasCompany ? run.number(params.alignment) : 0;
    const together = hasCompany ? run.number(params.cohesion) / (length(seekX, seekY) || 1) : 0;
    const onwards = run.number(params.cruise);
    rules[0] = apart * away.x;
    rules[1] = apart * away.y;
    rules[2] = along * (ahead.x - ownX);
    rules[3] = along * (ahead.y - ownY);
    rules[4] = together * seekX;
    rules[5] = together * seekY;
    rules[6] = onwards * ownX;
    rules[7] = onwards * ownY;
    for (let i = 0; i < rules.length; i++) run.set(node, RULES + i, rules[i]!);
    force.x = rules[0] + rules[2] + rules[4] + rules[6];
    force.y = rules[1] + rules[3] + rules[5] + rules[7];
    nudge(run, node, force);
    return "running";
  },
  show(run, node, working) {
    showNeighbours(run, node, working, GROUP_RADII);
    showForce(run, node, working);
    for (const [index, name] of RULE_NAMES.entries()) {
      const rule = { x: run.get(node, RULES + 2 * index), y: run.get(node, RULES + 2 * index + 1) };
      drawForce(run, working, rule, name, run.get(node, IS_OVERRULED) ? "muted" : "group");
      working.row(forceRow(run, name, rule));
    }
  },
});
