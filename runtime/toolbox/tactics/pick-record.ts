import type { LoadedNode } from "../../agents/definition.ts";
import type { Working } from "../../agents/working.ts";
import type { Vector } from "../../maths/plane.ts";
import { type Candidate, CELLS_ACROSS, cellsRound } from "./candidates.ts";
import type { Run } from "./definition.ts";

// A pick as it was made, in its node's memory: what is shown must be what decided, however things have moved since.
export const PICKED_AT = 0;
export const ORIGIN = 1;
export const THREAT = 3;
export const WITHIN = 5;
/** The place of the chosen among the candidates, plus 1. */
export const CHOSEN = 6;
export const HAS_WAITED = 7;
/** What each criterion gave the chosen. */
export const PARTS = 8;
export const MOST_PARTS = 8;
export const SCORES = PARTS + MOST_PARTS;
export const PICK_MEMORY = SCORES + CELLS_ACROSS * CELLS_ACROSS;

/** In place of a score. */
export const RULED_OUT = { "out of reach": -1e30, taken: -2e30, "no cover": -3e30, "no ambush": -4e30 } as const;

const MOST_ROWS = 6;
const MOST_LABELS = 24;

export const isScore = (score: number): boolean => score > RULED_OUT["out of reach"];

const reasonOf = (score: number) => Object.entries(RULED_OUT).find(([, mark]) => mark === score)?.[0];

export function storePlace(run: Run, node: LoadedNode, at: number, { x, y }: Readonly<Vector>): void {
  run.set(node, at, x);
  run.set(node, at + 1, y);
}

export function storedPlace(run: Run, node: LoadedNode, at: number): Vector {
  return { x: run.get(node, at), y: run.get(node, at + 1) };
}

export function showScores(run: Run, node: LoadedNode, candidates: Candidate[], areCells: boolean, working: Working) {
  const chosen = run.get(node, CHOSEN) - 1;
  const all = candidates.map((place, at) => ({ place, score: run.get(node, SCORES + at), isChosen: at === chosen }));
  const ranked = all.toSorted((a, b) => b.score - a.score || +b.isChosen - +a.isChosen);
  const scored = ranked.filter(({ score }) => isScore(score));
  const [high, low] = [scored[0]?.score ?? 0, scored.at(-1)?.score ?? 0];
  const shareOf = (score: number) =>
    !isScore(score) ? 0 : high === low ? 1 : 0.2 + (0.8 * (score - low)) / (high - low);
  if (areCells) {
    const cells = cellsRound(storedPlace(run, node, ORIGIN), run.get(node, WITHIN));
    working.heat({ ...cells, values: all.map(({ score }) => shareOf(score)) }, { tone: "good" });
  }
  for (const [rank, { place, score, isChosen }] of (areCells ? scored : ranked).entries()) {
    const reason = reasonOf(score);
    const label = reason ?? score.toFixed(2);
    if (isChosen) working.circle(place, Math.max(1, 2 * run.body.radius), { tone: "goal", filled: true, label });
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
