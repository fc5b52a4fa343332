// A scenario's agent has its name as its id, so a merge by id would take a rename for a deletion and an addition.
import { isRecord } from "../../common/records.ts";
import type { Scenario } from "../formats/scenario.ts";
import { isSame } from "./elements.ts";
import type { Side } from "./lists.ts";
import type { Clash, Versions } from "./merge.ts";

const isScenario = (document: unknown): document is Scenario =>
  isRecord(document) && document.format === "sortie.scenario";

/** New names by old, of the agents in which nothing else has changed. */
function renamesIn({ agents: before = [] }: Scenario, { agents: after = [] }: Scenario): Map<string, string> {
  const gone = before.filter(({ id }) => !after.some((agent) => agent.id === id));
  const added = new Set(after.filter(({ id }) => !before.some((agent) => agent.id === id)));
  const renames = new Map<string, string>();
  for (const { id, ...fields } of gone) {
    const successor = [...added].find(({ id: _, ...others }) => isSame(fields, others));
    if (!successor) continue;
    renames.set(id, successor.id);
    added.delete(successor);
  }
  return renames;
}

/** Renames an agent, with the checks and happenings that name it or a member of its group. */
function rename(scenario: Scenario, from: string, to: string): void {
  const ids = new Set(scenario.agents?.map(({ id }) => id));
  for (const agent of scenario.agents ?? []) if (agent.id === from) agent.id = to;
  const users: Record<string, unknown>[] = [...(scenario.checks ?? []), ...(scenario.script ?? [])];
  for (const user of users) {
    for (const field of ["agent", "other"]) {
      const name = user[field];
      if (typeof name !== "string") continue;
      const group = ids.has(name) ? name : name.replace(/-\d+$/, "");
      if (group === from) user[field] = to + name.slice(from.length);
    }
  }
}

/** The three versions with each side's renames of agents made in all of them. Other documents are returned as they are. */
export function shareAgentRenames(versions: Versions, winner: Side): { versions: Versions; clashes: Clash[] } {
  const clashes: Clash[] = [];
  if (!Object.values(versions).every(isScenario)) return { versions, clashes };
  const copies: Record<keyof Versions, Scenario> = JSON.parse(JSON.stringify(versions));
  const [myRenames, theirRenames] = [renamesIn(copies.base, copies.mine), renamesIn(copies.base, copies.theirs)];
  const has = ({ agents = [] }: Scenario, id: string) => agents.some((agent) => agent.id === id);
  for (const base of new Set([...myRenames.keys(), ...theirRenames.keys()])) {
    const [mine, theirs] = [myRenames.get(base), theirRenames.get(base)];
    const names = { base, mine: mine ?? base, theirs: theirs ?? base };
    const name = mine && theirs ? names[winner] : (mine ?? theirs ?? base);
    const sides = (["base", "mine", "theirs"] as const).filter((side) => names[side] !== name);
    // The other side may have given the new name to an agent of its own.
    if (sides.some((side) => has(copies[side], name))) continue;
    if (mine && theirs && mine !== theirs) clashes.push({ place: [base, "name"], mine, theirs });
    for (const side of sides) rename(copies[side], names[side], name);
  }
  return { versions: copies, clashes };
}
