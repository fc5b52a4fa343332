import type { Entity } from "./entity.ts";
import type { WorldState } from "./state.ts";

/** A team with nobody left may get a new wave, who should find its orders and maps. So the latest are kept. */
const MOST_UNUSED = 64;

function withoutUnused<Item extends { team: string }>(
  items: Item[],
  teams: ReadonlySet<string>,
  timeOf: (item: Item) => number,
): Item[] {
  const unused = items.filter(({ team }) => !teams.has(team)).sort((a, b) => timeOf(a) - timeOf(b));
  const dropped = new Set(unused.slice(0, -MOST_UNUSED));
  return items.filter((item) => !dropped.has(item));
}

/** Keeps a game that makes a team for every squad from growing for ever. */
export function forgetEmptiedTeams(state: WorldState, entities: readonly Entity[]): void {
  if (Math.max(state.reports.length, state.orders.length, state.maps.length) <= MOST_UNUSED) return;
  const teams = new Set(entities.map(({ team }) => team));
  state.reports = withoutUnused(state.reports, teams, ({ memory }) => memory.time);
  state.orders = withoutUnused(state.orders, teams, ({ time }) => time);
  state.maps = withoutUnused(state.maps, teams, ({ keptAt }) => keptAt);
}
