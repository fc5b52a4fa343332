import type { Agent } from "../agents/agent.ts";
import type { LoadedElement } from "../agents/elements.ts";
import { NOT_RESTING, type Place } from "../agents/tokens.ts";
import type { WorkingRow } from "../agents/working.ts";

function rowOf({ agent: id, node, restsUntil }: Place, { population }: Agent): WorkingRow {
  const who = { label: `Agent ${id}`, entity: id };
  if (restsUntil !== NOT_RESTING) return { ...who, value: "resting", tone: "muted" };
  const holder = population.services.roster.find(id);
  const hasTurn = holder && node.children[0]?.isActive(holder.population.memory, holder.base);
  return hasTurn ? { ...who, marked: "has its turn", tone: "good" } : { ...who, value: "waiting", tone: "warning" };
}

/** Who is in the queues of a token node, in their order, whether or not the agent is among them. */
export function queueRows(agent: Agent, node: LoadedElement): WorkingRow[] {
  const { name, scope } = node.listed.token!;
  const board = scope === "team" ? agent.board : agent.population.services.boards.world;
  const rows: WorkingRow[] = [];
  for (const { per, first } of board.tokens?.get(name)?.queues.values() ?? []) {
    if (per !== 0) rows.push({ label: `Entity ${per}`, entity: per, value: "has this queue:", tone: "group" });
    for (let place = first; place; place = place.later) rows.push(rowOf(place, agent));
  }
  return rows.length > 0 ? rows : [{ label: "Nobody is in its queue", tone: "muted" }];
}
