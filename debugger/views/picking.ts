// What Pick point shows: the pick as it was made, however things have moved since.
import { CELLS_ACROSS, RULED_OUT } from "../../compiler/characters/candidates.ts";
import { CRITERIA, needsThreat } from "../../compiler/characters/criteria.ts";
import type { Picker } from "../../compiler/characters/pick-point.ts";
import { hasTag, scoresKey } from "../../runtime/debug.ts";
import type { Working } from "../../runtime/index.ts";
import { distance, type Vector } from "../../runtime/maths.ts";
import type { Body } from "../../runtime/world.ts";
import { nameOfObject } from "../../schemas/level-names.ts";
import type { View } from "./view.ts";

const MOST_ROWS = 6;
const MOST_LABELS = 24;

interface Candidate extends Vector {
  name?: string;
}

interface Pick {
  origin: Vector;
  within: number;
  /** None among cells. */
  tag: string | undefined;
  chosen: number;
  scores: readonly number[];
}

const isScore = (score: number) => score > RULED_OUT["out of reach"];
const reasonOf = (score: number) => Object.entries(RULED_OUT).find(([, mark]) => mark === score)?.[0];

function cellsRound({ origin, within }: Pick) {
  const cellSize = (2 * within) / (CELLS_ACROSS - 1);
  const edge = (middle: number) => (Math.round(middle / cellSize) - CELLS_ACROSS / 2) * cellSize;
  return { left: edge(origin.x), bottom: edge(origin.y), cellSize, columns: CELLS_ACROSS };
}

/** In the order in which the rule scores them. */
function candidatesOf(body: Body, pick: Pick): Candidate[] {
  const { origin, within, tag, scores } = pick;
  const { left, bottom, cellSize } = cellsRound(pick);
  if (tag === undefined) {
    return scores.map((_, cell) => ({
      x: left + ((cell % CELLS_ACROSS) + 0.5) * cellSize,
      y: bottom + (Math.floor(cell / CELLS_ACROSS) + 0.5) * cellSize,
    }));
  }
  return body.world.level
    .all("waypoint")
    .filter((waypoint) => hasTag(waypoint, tag))
    .map((waypoint) => ({ x: waypoint.at[0], y: waypoint.at[1], name: nameOfObject(waypoint) }))
    .filter((place) => distance(origin, place) <= within)
    .sort((a, b) => distance(origin, a) - distance(origin, b))
    .slice(0, scores.length);
}

function showScores(body: Body, pick: Pick, working: Working): void {
  const areCells = pick.tag === undefined;
  const all = candidatesOf(body, pick).map((place, at) => ({
    place,
    score: pick.scores[at]!,
    isChosen: at + 1 === pick.chosen,
  }));
  const ranked = all.toSorted((a, b) => b.score - a.score || +b.isChosen - +a.isChosen);
  const scored = ranked.filter(({ score }) => isScore(score));
  const [high, low] = [scored[0]?.score ?? 0, scored.at(-1)?.score ?? 0];
  const shareOf = (score: number) =>
    !isScore(score) ? 0 : high === low ? 1 : 0.2 + (0.8 * (score - low)) / (high - low);
  if (areCells) working.heat({ ...cellsRound(pick), values: all.map(({ score }) => shareOf(score)) }, { tone: "good" });
  for (const [rank, { place, score, isChosen }] of (areCells ? scored : ranked).entries()) {
    const reason = reasonOf(score);
    const label = reason ?? score.toFixed(2);
    if (isChosen) working.circle(place, Math.max(1, 2 * body.radius), { tone: "goal", filled: true, label });
    else if (!areCells)
      working.point(place, { tone: reason ? "muted" : "good", label: rank < MOST_LABELS ? label : undefined });
    if (rank >= MOST_ROWS) continue;
    working.row({
      label: place.name ?? `(${place.x.toFixed(1)}, ${place.y.toFixed(1)})`,
      ...(reason ? { value: reason, tone: "muted" } : { value: score, bar: shareOf(score) }),
      marked: isChosen ? "chosen" : undefined,
    });
  }
}

export const showPick: View = ({ node, values, given, body, working }) => {
  const { among, criteria } = (node as Picker).params;
  const [chosen = 0, x = 0, y = 0, threatX = 0, threatY = 0, within = 0, ...parts] = values;
  const [tag, ...maps] = given.slice(-1 - criteria.length).map(String);
  if (chosen === 0) return working.row({ label: "It waits for an influence map", tone: "muted" });
  const scores = body?.world.state.minds[body.id]?.scores?.[scoresKey(node)];
  if (body && scores)
    showScores(body, { origin: { x, y }, within, tag: among === "cells" ? undefined : tag, chosen, scores }, working);
  if (criteria.some(needsThreat)) working.point({ x: threatX, y: threatY }, { tone: "bad", label: "Threat" });
  for (const [at, { by }] of criteria.entries())
    working.row({ label: `Chosen: ${by === "influence" ? `Map "${maps[at]}"` : CRITERIA[by]}`, value: parts[at] });
};
