import type { Status } from "../../../schemas/program/instructions.ts";
import type { FunctionDefinition, LoadedNode } from "../../agents/definition.ts";
import { NOWHERE } from "../../agents/operations.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import { Flood, openGrid } from "../navigation/flood.ts";
import { fits } from "../navigation/space.ts";
import { nearestEnemy } from "../world/enemies.ts";
import { bodyInWorld, mindOf, mindToChange, recall, returnPlace } from "../world/minds.ts";
import type { Body } from "../world/world.ts";
import { type Candidate, cellCandidates, waypointCandidates } from "./candidates.ts";
import { criteriaParam, labelOf, type Measure, measureFor, needsThreat, pointToBeNear } from "./criteria.ts";
import { defineTactic, hasTag, type Run, tactic, tagParam } from "./definition.ts";
import { mapCalled } from "./influence.ts";
import {
  CHOSEN,
  HAS_WAITED,
  isScore,
  MOST_PARTS,
  ORIGIN,
  PARTS,
  PICK_MEMORY,
  PICKED_AT,
  RULED_OUT,
  SCORES,
  showScores,
  storedPlace,
  storePlace,
  THREAT,
  WITHIN,
} from "./pick-record.ts";

const params = {
  among: {
    type: "choice",
    label: "Among",
    choices: ["cells", "waypoints"],
    choiceLabels: { cells: "Cells round it", waypoints: "Waypoints" },
    default: "cells",
  },
  tag: { ...tagParam, onlyWith: ["among", "waypoints"] },
  within: { type: "number", label: "Within", description: "Walking, round walls.", unit: "m", min: 1, default: 16 },
  criteria: criteriaParam,
  threat: {
    type: "point",
    label: "Threat",
    description: "With none, the last known position, or else the nearest enemy.",
    optional: true,
  },
  apart: {
    type: "number",
    label: "Apart by",
    description: "A point this near to a teammate's is taken.",
    unit: "m",
    min: 0,
    default: 1.5,
  },
  every: {
    type: "number",
    label: "Pick again every",
    description: "While its child runs. With none, it picks once.",
    unit: "s",
    min: 0,
    optional: true,
  },
  variable: { type: "variable", of: "point", label: "Also writes to", optional: true },
} as const;

type Picker = LoadedNode<typeof params>;

/** Seconds. A map that nobody has worked on for this long is not worth waiting for. */
const ABANDONED = 2;
/** Metres, of the grid on which walks are measured. */
const CELL_SIZE = 1;

const flood = new Flood();

function candidatesOf(run: Run, node: Picker): Candidate[] {
  const { among, tag } = node.params;
  const origin = storedPlace(run, node, ORIGIN);
  const within = run.get(node, WITHIN);
  if (among === "cells") return cellCandidates(origin, within);
  return waypointCandidates(run.body.world.level, tag ? run.text(tag) : "", origin, within);
}

function threatOf(run: Run, { params }: Picker): Readonly<Vector> | undefined {
  const { body } = run;
  const threat = params.threat ? run.point(params.threat) : (recall(body) ?? nearestEnemy(body));
  return threat && threat.x !== NOWHERE ? { x: threat.x, y: threat.y } : undefined;
}

/** A teammate keeps its point while it is on the way there, and while it stands on it. */
function pointsTaken(body: Body, apart: number): Vector[] {
  return body.world.entities.flatMap((other) => {
    const point = other !== body && other.alive && other.team === body.team && body.world.state.minds[other.id]?.picked;
    return point && (point.isHeld || distance(point, other) < apart) ? point : [];
  });
}

function scoreOf(place: Candidate, walk: number, node: Picker, measures: Measure[]): number {
  let score = 0;
  for (const [at, { of, weight, isRequired }] of measures.entries()) {
    const value = of(place, walk);
    if (isRequired && value === 0)
      return RULED_OUT[node.params.criteria[at]!.by === "cover" ? "no cover" : "no ambush"];
    score += weight * value;
  }
  return score;
}

/** Scores every candidate into the node's memory. A tie goes to the shorter walk. */
function choose(run: Run, node: Picker, measures: Measure[]): Candidate | undefined {
  const { body } = run;
  const { level } = body.world;
  const apart = run.number(node.params.apart);
  const taken = pointsTaken(body, apart);
  const grid = openGrid(level, CELL_SIZE);
  const start = grid.freeCellNear(body);
  if (start >= 0) flood.spread(grid, start, run.get(node, WITHIN));
  const hasRoom = (place: Candidate) =>
    fits(level, place.x, place.y, body.radius) &&
    (body.radius === 0 || level.pathsFor(body.radius).canReach(body, place));
  let best: { place: Candidate; at: number; score: number; walk: number } | undefined;
  for (const [at, place] of candidatesOf(run, node).entries()) {
    const walk = start < 0 || level.isSolid(place.x, place.y) ? Infinity : flood.metresTo(grid.freeCellNear(place));
    let score: number = RULED_OUT["out of reach"];
    if (walk < Infinity && hasRoom(place)) {
      const isTaken = taken.some((other) => distance(other, place) < apart);
      score = isTaken ? RULED_OUT.taken : scoreOf(place, walk, node, measures);
    }
    run.set(node, SCORES + at, score);
    if (isScore(score) && (!best || score > best.score || (score === best.score && walk < best.walk)))
      best = { place, at, score, walk };
  }
  if (!best) return undefined;
  run.set(node, CHOSEN, best.at + 1);
  for (const [at, { of, weight }] of measures.slice(0, MOST_PARTS).entries())
    run.set(node, PARTS + at, weight * of(best.place, best.walk) + 0);
  return best.place;
}

function whyNoPoint(run: Run, node: Picker): string {
  const { among, tag } = node.params;
  const tagged = tag ? run.text(tag) : "";
  const what = among === "cells" ? "cell" : `waypoint${tagged ? ` tagged "${tagged}"` : ""}`;
  if (among === "waypoints" && !run.body.world.level.all("waypoint").some((each) => hasTag(each, tagged)))
    return `the level has no ${what}`;
  const scores = candidatesOf(run, node).map((_, at) => run.get(node, SCORES + at));
  const counts = Object.entries(RULED_OUT).flatMap(([reason, mark]) => {
    const count = scores.filter((score) => score === mark).length;
    return count > 0 && reason !== "out of reach" ? `${reason}: ${count}` : [];
  });
  const reach = `within a walk of ${run.get(node, WITHIN)} m`;
  return counts.length > 0 ? `every ${what} ${reach} is ruled out (${counts.join(", ")})` : `no ${what} is ${reach}`;
}

/** Its keeper may tick later than this agent, and the first map may take some ticks to make. */
function awaitMaps(run: Run, node: Picker): Status {
  const { body } = run;
  for (const criterion of node.params.criteria) {
    if (criterion.by !== "influence") continue;
    const name = run.text(criterion.map);
    const map = mapCalled(body, name);
    if (map?.values.length) continue;
    const isComing = map ? body.world.state.time - map.keptAt < ABANDONED : run.get(node, HAS_WAITED) === 0;
    run.set(node, HAS_WAITED, 1);
    if (run.isExplaining)
      run.explain(node, isComing ? `it waits for the map "${name}"` : `nobody on its team keeps a map "${name}"`);
    return isComing ? "running" : "failure";
  }
  return "success";
}

function pick(run: Run, node: Picker): Status {
  const { body } = run;
  const { criteria, variable } = node.params;
  const readiness = awaitMaps(run, node);
  if (readiness !== "success") return readiness;
  const threat = criteria.some(needsThreat) ? threatOf(run, node) : body;
  if (!threat) {
    run.explain(node, node.params.threat ? "its threat is nobody, or is gone" : "it knows of no threat");
    return "failure";
  }
  if (criteria.some((criterion) => criterion.by === "towards" && !pointToBeNear(run, criterion))) {
    run.explain(node, "it has no point to be near");
    return "failure";
  }
  const within = Math.max(params.within.min, run.number(node.params.within));
  run.set(node, PICKED_AT, run.clock);
  run.set(node, WITHIN, within);
  storePlace(run, node, ORIGIN, body);
  storePlace(run, node, THREAT, threat);
  const measures = criteria.map((criterion) => measureFor(run, criterion, { threat, within }));
  const place = choose(run, node, measures);
  mindToChange(body).picked = place ? { x: place.x, y: place.y, isHeld: true } : null;
  if (!place) {
    if (run.isExplaining) run.explain(node, whyNoPoint(run, node));
    return "failure";
  }
  if (variable) run.writePoint(variable, place);
  return "success";
}

export const pickPoint = defineTactic({
  ...tactic,
  type: "pick-point",
  label: "Pick point",
  icon: "locate-fixed",
  children: "one",
  startsWith: { type: "go-to", params: { target: { expr: "picked()" }, within: 0.5 } },
  description:
    "Scores the cells round it, or tagged waypoints, by cover, ambush, distance and influence. Then it runs its child, for which picked() is the best point. Fails if every point is ruled out.",
  params,
  memory: PICK_MEMORY,
  caption: ({ among, tag, criteria }) =>
    `Best ${tag ?? (among === "cells" ? "cell" : "waypoint")}: ${criteria || "nearest"}`,
  tick(run, node) {
    const { every } = node.params;
    if (run.get(node, CHOSEN) === 0 || (every && run.hasPassed(run.get(node, PICKED_AT), run.number(every)))) {
      const status = pick(run, node);
      if (status !== "success") return status;
    }
    return run.tick(node.children[0]!);
  },
  exit({ body }) {
    const point = mindOf(body).picked;
    if (point) point.isHeld = false;
  },
  show(run, node, working) {
    if (run.get(node, CHOSEN) === 0) return working.row({ label: "It waits for an influence map", tone: "muted" });
    const { among, criteria } = node.params;
    showScores(run, node, candidatesOf(run, node), among === "cells", working);
    if (criteria.some(needsThreat)) working.point(storedPlace(run, node, THREAT), { tone: "bad", label: "Threat" });
    for (const [at, criterion] of criteria.slice(0, MOST_PARTS).entries())
      working.row({ label: `Chosen: ${labelOf(run, criterion)}`, value: run.get(node, PARTS + at) });
  },
});

export const picked: FunctionDefinition = {
  name: "picked",
  description: "The point that its latest Pick point chose. Nowhere if there is none.",
  params: [],
  returns: "point",
  apply: (values, at, _count, run) => returnPlace(values, at, mindOf(bodyInWorld(run)).picked),
};
