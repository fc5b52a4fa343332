import { counted } from "../../common/counted.ts";
import type { Mark, NodeWorking } from "../../runtime/debug.ts";
import { FAR } from "../../runtime/debug.ts";
import { distance } from "../../runtime/maths.ts";
import { advancePace, newPace, spreadPhases } from "../../runtime/scheduling.ts";
import type { MetricSpec } from "../bodies/common/model.ts";
import { type Actor, count } from "../stage/actor.ts";
import { DT } from "../stage/frame.ts";
import type { Game } from "./game.ts";

/** Of an agent type with a think rate. */
export const pacingMetrics: Record<string, MetricSpec> = {
  thoughts: { label: "Thoughts" },
  busiestTick: { label: "Most of its group that thought on one tick" },
  detailChanges: { label: "Changes of level of detail" },
};

export const isResting = ({ pace }: Actor): boolean => !!pace && pace.wait !== 0;

/** Settles who thinks on this tick. */
export function paceActors(game: Game): void {
  const { player } = game.world;
  const paced: Actor[] = [];
  for (const actor of game.actors) {
    const { thinking } = game.role(actor.casting.agentType);
    if (!thinking || !actor.alive || (actor === player && game.state.input)) {
      if (actor.pace) actor.pace = undefined;
      continue;
    }
    actor.pace ??= newPace();
    const { beyond, every } = actor.pace;
    advancePace(actor.pace, thinking, player?.alive ? distance(actor, player) : FAR, DT);
    if (every > 0 && actor.pace.beyond !== beyond) count(actor, "detailChanges");
    paced.push(actor);
  }
  if (paced.length === 0) return;
  spreadPhases(paced.map(({ pace }) => pace!));
  const thinkers = new Map<string, number>();
  for (const actor of paced.filter((each) => !isResting(each))) {
    count(actor, "thoughts");
    thinkers.set(actor.casting.group, (thinkers.get(actor.casting.group) ?? 0) + 1);
  }
  for (const { metrics, casting } of paced)
    metrics.busiestTick = Math.max(metrics.busiestTick ?? 0, thinkers.get(casting.group) ?? 0);
}

export function paceInWords({ pace }: Actor): string {
  const far = pace?.beyond ? ` beyond ${pace.beyond} m from the player` : "";
  return `thinks every ${pace?.every === 1 ? "tick" : counted(pace?.every ?? 1, "tick")}${far}`;
}

/** The levels of detail round the player, and a ring on each agent that has just thought. */
export function pacingShown(game: Game, watched: Actor): NodeWorking[] {
  const { thinking, behaviour = "" } = game.role(watched.casting.agentType);
  if (!thinking || !watched.pace) return [];
  const { player } = game.world;
  const levels = (player?.alive ? (thinking.levels ?? []) : []).flatMap(({ beyond, every }): Mark[] => {
    const tone = beyond === watched.pace?.beyond ? "warning" : "muted";
    return [
      { shape: "circle", at: [player!.x, player!.y], radius: beyond, tone, dashed: true },
      { shape: "label", at: [player!.x, player!.y + beyond], tone, label: `every ${every}` },
    ];
  });
  const thinkers = game.actors
    .filter((actor) => actor.pace?.wait === 0)
    .map(({ x, y, radius }): Mark => ({ shape: "circle", at: [x, y], radius: 2 * radius, tone: "good" }));
  return [{ behaviour, id: "", marks: [...levels, ...thinkers], rows: [] }];
}
