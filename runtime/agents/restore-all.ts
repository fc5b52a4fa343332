import { LoadError } from "../../schemas/program/program.ts";
import type { Blackboard } from "./blackboard.ts";
import { Transfer } from "./restore.ts";
import type { AgentRuntime } from "./runtime.ts";
import {
  type AgentSnapshot,
  checkSnapshot,
  fromSaved,
  type Loss,
  type RuntimeSnapshot,
  type SharedSnapshot,
} from "./snapshot.ts";

/** The saved agents that still have a behaviour, in today's format. Throws if one of those behaviours cannot run. */
function agentsOf(runtime: AgentRuntime, saved: RuntimeSnapshot, losses: Loss[]): (AgentSnapshot | Fresh)[] {
  const { names, upgrade } = runtime.programs;
  const isReleased = saved.version === undefined;
  if (isReleased && !upgrade && saved.agents.length > 0)
    throw new RangeError("A snapshot of version 1 needs the bundle. Restore it once with load(), and save it again.");
  return saved.agents.flatMap((each) => {
    const { id, behaviour, team } = each;
    const lose = (what: string) =>
      losses.push({ kind: "agent", id: behaviour, agent: id, message: `Agent ${id} ${what}.` });
    if (!names.includes(behaviour)) {
      lose(`is gone, with its behaviour "${behaviour}"`);
      return [];
    }
    runtime.load(behaviour);
    const upgraded = isReleased ? upgrade?.(each) : each;
    if (!upgraded) lose(`starts afresh: it was saved without ids, and "${behaviour}" has changed since`);
    return upgraded ?? { id, behaviour, team };
  });
}

type Fresh = Pick<AgentSnapshot, "id" | "behaviour" | "team">;

/** A behaviour that nothing has spawned yet may be the one that declares a shared variable. */
function loadAll(runtime: AgentRuntime): void {
  for (const name of runtime.programs.names) {
    try {
      runtime.load(name);
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
    }
  }
}

function restoreShared(runtime: AgentRuntime, board: Blackboard, saved: SharedSnapshot, team?: string): Loss[] {
  const { boards, library } = runtime.services;
  const scope = team === undefined ? "world" : "team";
  return saved.flatMap(({ name, type, of, value: stored }) => {
    const wanted = { name, type, of, scope };
    if (boards.find(wanted) < 0) loadAll(runtime);
    const number = boards.find(wanted);
    const lose = (what: string): Loss => ({ kind: "variable", id: name, team, message: `The ${scope} lost ${what}.` });
    const value = number < 0 ? undefined : fromSaved(wanted, stored, library.dimensions);
    if (value === undefined) return lose(`the value of "${name}", which is gone or of another type`);
    boards.addCell(board, number, value);
    const { capacity } = boards.variables[number]!;
    return capacity && (value as unknown[]).length > capacity ? lose(`the oldest items of "${name}"`) : [];
  });
}

export function restoreAll(runtime: AgentRuntime, saved: RuntimeSnapshot, bodyOf: (id: number) => unknown): Loss[] {
  const { services } = runtime;
  const { boards } = services;
  const losses: Loss[] = [];
  // All that can throw comes before anything changes.
  checkSnapshot(saved);
  const restoreKnowledge = services.ownWorld?.read(saved.knowledge);
  const agents = agentsOf(runtime, saved, losses);
  const survivorOf = ({ id, behaviour, team }: Fresh) => {
    const agent = runtime.agent(id);
    return agent?.behaviour === behaviour && agent.team === team ? agent : undefined;
  };
  const survivors = new Set(agents.map(survivorOf));
  const bodies = agents.map((each) => (survivorOf(each) ? undefined : bodyOf(each.id)));

  for (const agent of runtime.agents) if (!survivors.has(agent)) services.forget(agent);
  const placed = agents.map(({ id, behaviour, team }, index) => {
    return runtime.agent(id) ?? runtime.place(behaviour, { id, team, body: bodies[index] });
  });
  restoreKnowledge?.();
  if (saved.knowledge && !restoreKnowledge) {
    const message = "The agents lost what they had seen and heard, since this game has given no `world`.";
    losses.push({ kind: "variable", id: "knowledge", message });
  }
  boards.clear();
  losses.push(...restoreShared(runtime, boards.world, saved.world));
  for (const { team, variables } of saved.teams) {
    const board = boards.team(team);
    losses.push(...restoreShared(runtime, board, variables, team));
    if (board.size === 0) boards.setAside(board);
  }
  runtime.nextId = agents.reduce((next, { id }) => Math.max(next, id + 1), saved.nextId);
  runtime.remainder = Math.abs(saved.remainder) < 1 ? saved.remainder : 0;
  // Saved places go by their positions, so none from before may be left in their queues.
  for (const agent of placed) services.tokens.freeAll(agent);
  const transfers = agents.flatMap((each, index) => {
    const agent = placed[index]!;
    if ("clock" in each) return new Transfer(agent, each);
    agent.population.initialise(agent);
    return [];
  });
  // Only now may nodes run, since one may send to, spawn or remove another agent.
  for (const transfer of transfers) transfer.complete();
  return [...losses, ...transfers.flatMap((transfer) => transfer.losses)];
}
