import type { LoadedNode } from "../../agents/definition.ts";
import { cos, sin } from "../../maths/elementary.ts";
import { clamp, distance, type Vector } from "../../maths/plane.ts";
import { enemiesNear } from "../world/enemies.ts";
import type { Entity } from "../world/entity.ts";
import { isEnemy } from "../world/senses.ts";
import { degreesOffAhead, sightingOf } from "../world/sight.ts";
import type { Body } from "../world/world.ts";
import { defineSense, defineSenseCondition, notice, noticingParams, type Run, sense, showMemory } from "./noticing.ts";

const coneParams = {
  target: { type: "entity", label: "Only for", description: "With none, anybody of another team.", optional: true },
  range: { type: "number", label: "Range", unit: "m", min: 0, default: 15 },
  angle: {
    type: "number",
    label: "Field of view",
    description: "The cone's whole width. With 360 it sees all round.",
    unit: "°",
    min: 0,
    max: 360,
    default: 110,
  },
} as const;

type Cone = LoadedNode<typeof coneParams>;

const MOST_ROWS = 5;
const DEGREES_PER_RAY = 1.5;

function nearestSeen(run: Run, { params }: Cone): Entity | undefined {
  const { body } = run;
  const angle = run.number(params.angle);
  let range = run.number(params.range);
  if (params.target) {
    const target = body.world.living(run.entity(params.target));
    return target && sightingOf(body, target, range, angle) === "seen" ? target : undefined;
  }
  const { list, count } = enemiesNear(body, range);
  let nearest: Entity | undefined;
  for (let i = 0; i < count; i++) {
    const other = list[i]!;
    if (!other.alive || !isEnemy(other, body) || sightingOf(body, other, range, angle) !== "seen") continue;
    nearest = other;
    range = distance(body, other);
  }
  return nearest;
}

/** Nearest first. */
function lookedFor(run: Run, { params }: Cone): Entity[] {
  const { body } = run;
  const id = params.target && run.entity(params.target);
  return body.world.entities
    .filter((other) => other.alive && (params.target ? other.id === id : isEnemy(other, body)))
    .sort((a, b) => distance(body, a) - distance(body, b));
}

function whyUnseen(run: Run, node: Cone): string {
  const { body } = run;
  const [nearest] = lookedFor(run, node);
  if (!nearest) return node.params.target ? "its target is nobody, or is gone" : "nobody of another team is alive";
  const [range, angle] = [run.number(node.params.range), run.number(node.params.angle)];
  const who = node.params.target ? "its target" : "the nearest enemy";
  switch (sightingOf(body, nearest, range, angle)) {
    case "too far":
      return `${who} is ${distance(body, nearest).toFixed(1)} m away, and it sees ${range} m`;
    case "outside the cone":
      return `${who} is ${degreesOffAhead(body, nearest).toFixed(0)}° off its heading, and it sees ${angle / 2}° each way`;
    default:
      return `${who} is behind a wall`;
  }
}

/** The cone as walls cut it. */
function outlineOfSight(body: Body, range: number, angle: number): Vector[] {
  const rays = Math.max(1, Math.ceil(angle / DEGREES_PER_RAY));
  const rim = Array.from({ length: rays + 1 }, (_, ray) => {
    const heading = body.heading + angle * (ray / rays - 0.5);
    const [across, up] = [range * cos(heading), range * sin(heading)];
    const free = body.world.level.walls.freeShare(body.x, body.y, body.x + across, body.y + up);
    return { x: body.x + across * free, y: body.y + up * free };
  });
  return angle < 360 ? [body, ...rim] : rim;
}

export const look = defineSense({
  ...sense,
  type: "look",
  label: "Look",
  icon: "scan-eye",
  description:
    "Watches a cone that walls block, and succeeds once it sees an enemy. It remembers where: lastKnown() is the place, and certainty() fades.",
  params: {
    ...coneParams,
    ...noticingParams,
    seen: {
      type: "variable",
      of: "entity",
      label: "Writes who to",
      description: "The nearest that it sees, or nobody.",
      optional: true,
    },
  },
  caption: ({ target, range, angle }) => `Look${target ? ` for ${target}` : ""}: ${range}, ${angle}`,
  memory: 1,
  tick(run, node) {
    const seen = nearestSeen(run, node);
    const variable = node.params.seen;
    // One who sees nobody must not wipe out what a teammate has just written to a shared variable.
    if (variable && (seen || !variable.isShared || run.read(variable) === run.get(node, 0)))
      run.write(variable, seen?.id ?? 0);
    run.set(node, 0, seen?.id ?? 0);
    if (seen) return notice(run, node, seen, "seen");
    if (run.isExplaining) run.explain(node, whyUnseen(run, node));
    return "running";
  },
  show(run, node, working) {
    const { body } = run;
    const [range, angle] = [run.number(node.params.range), clamp(run.number(node.params.angle), 0, 360)];
    working.line(outlineOfSight(body, range, angle), { tone: nearestSeen(run, node) ? "bad" : "goal", filled: true });
    for (const other of lookedFor(run, node).slice(0, MOST_ROWS)) {
      const sighting = sightingOf(body, other, range, angle);
      const label = `${other === body.world.player ? "Player" : "Enemy"} at ${distance(body, other).toFixed(1)} m`;
      working.row({ label, value: sighting, tone: sighting === "seen" ? "bad" : "muted" });
      if (sighting === "seen") working.line([body, other], { tone: "bad" });
    }
    showMemory(body, "seen", working);
  },
});

export const canSee = defineSenseCondition({
  ...sense,
  type: "can-see",
  label: "Can see",
  icon: "eye",
  description: "True while an enemy is within a cone that walls block. Unlike Look, it remembers nothing.",
  params: coneParams,
  caption: ({ target, range, angle }) => `Sees ${target ?? "an enemy"}: ${range}, ${angle}`,
  test(run, node) {
    if (nearestSeen(run, node)) return true;
    if (run.isExplaining) run.explain(node, whyUnseen(run, node));
    return false;
  },
});
