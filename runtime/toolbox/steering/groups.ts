import { speedParam } from "../../../schemas/catalogue/shared-params.ts";
import type { LoadedNode } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import type { Working } from "../../agents/working.ts";
import { cos, sin } from "../../maths/elementary.ts";
import type { Vector } from "../../maths/plane.ts";
import { IS_OVERRULED, nudge, type Run, rememberAim, rest, STEERING_MEMORY, speedOf, want } from "./asking.ts";
import { defineSteeringNode, steering, weight } from "./definition.ts";
import { arrivalVelocity, moverOf } from "./movers.ts";
import { gridOf } from "./neighbour-grid.ts";
import { ScratchVector } from "./scratch-vector.ts";
import { aimOf, drawForce, forceRow, showForce } from "./showing.ts";

const NEIGHBOURS = STEERING_MEMORY;
/** A flock keeps the x and y of each of its rules from here on. */
const RULES = STEERING_MEMORY + 1;
const RULE_NAMES = ["Separation", "Alignment", "Cohesion", "Cruise"];
const [SEPARATION, ALIGNMENT, COHESION, CRUISE] = [0, 1, 2, 3];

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
const away = new ScratchVector();
const centre = new ScratchVector();
const ahead = new ScratchVector();
const force = new ScratchVector();
const rule = new ScratchVector();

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
  let awayX = 0;
  let awayY = 0;
  let sumX = 0;
  let sumY = 0;
  let aheadX = 0;
  let aheadY = 0;
  for (let place = 0; place < count; place++) {
    const i = found[place]!;
    const dx = x - xs[i]!;
    const dy = y - ys[i]!;
    const square = dx * dx + dy * dy;
    if (square > 0) {
      awayX += dx / square;
      awayY += dy / square;
    } else awayX += Math.sign(body.id - ids[i]!) / body.radius;
    sumX += xs[i]!;
    sumY += ys[i]!;
    aheadX += aheadXs[i]!;
    aheadY += aheadYs[i]!;
  }
  away.x = awayX;
  away.y = awayY;
  centre.x = sumX / (count || 1);
  centre.y = sumY / (count || 1);
  ahead.x = aheadX / (count || 1);
  ahead.y = aheadY / (count || 1);
  if (count === 0 && run.isExplaining) run.explain(node, `it has no neighbour within ${Number(range.toFixed(1))} m`);
  run.set(node, NEIGHBOURS, count);
  rememberAim(run, node, centre);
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

function normalise(vector: Vector): void {
  const size = Math.sqrt(vector.x * vector.x + vector.y * vector.y) || 1;
  vector.x /= size;
  vector.y /= size;
}

/** The direction of the change that a Seek for the neighbours' centre would make. */
function seekCentre({ body }: Run, result: Vector): void {
  const topSpeed = moverOf(body).topSpeed(body);
  result.x = centre.x - body.x;
  result.y = centre.y - body.y;
  normalise(result);
  result.x = result.x * topSpeed - body.vx;
  result.y = result.y * topSpeed - body.vy;
  normalise(result);
}

/** Scales `direction`, keeps it to be shown, and adds it to the force. Only separation may have no strength given. */
function addRule(
  run: Run,
  node: LoadedNode,
  index: number,
  strength: Operand<"number"> | undefined,
  direction: Vector,
): void {
  const factor = strength ? run.number(strength) : SEPARATION_PER_RADIUS * run.body.radius;
  direction.x *= factor;
  direction.y *= factor;
  run.setPoint(node, RULES + 2 * index, direction);
  force.x += direction.x;
  force.y += direction.y;
}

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
    rule.x = body.vx;
    rule.y = body.vy;
    if (rule.x === 0 && rule.y === 0) {
      rule.x = cos(body.heading);
      rule.y = sin(body.heading);
    }
    normalise(rule);
    const { x: ownX, y: ownY } = rule;
    force.x = force.y = 0;
    addRule(run, node, CRUISE, params.cruise, rule);
    rule.x = hasCompany ? ahead.x - ownX : 0;
    rule.y = hasCompany ? ahead.y - ownY : 0;
    addRule(run, node, ALIGNMENT, params.alignment, rule);
    rule.x = rule.y = 0;
    if (hasCompany) seekCentre(run, rule);
    addRule(run, node, COHESION, params.cohesion, rule);
    addRule(run, node, SEPARATION, params.separation, away);
    nudge(run, node, force);
    return "running";
  },
  show(run, node, working) {
    showNeighbours(run, node, working, GROUP_RADII);
    showForce(run, node, working);
    for (const [index, name] of RULE_NAMES.entries()) {
      const part = { x: run.get(node, RULES + 2 * index), y: run.get(node, RULES + 2 * index + 1) };
      drawForce(run, working, part, name, run.get(node, IS_OVERRULED) ? "muted" : "group");
      working.row(forceRow(run, name, part));
    }
  },
});
