// The operations through which a program reaches its agent's surroundings. docs/porting.md lists their arguments.

import type { CueData } from "../../schemas/formats/events.ts";
import { LIMITS } from "../../schemas/problems/limits.ts";
import { AUDIENCES, EVENT, NOWHERE } from "../../schemas/program/instructions.ts";
import { lerp } from "../maths/plane.ts";
import { ARITHMETIC } from "../vm/arithmetic.ts";
import type { Operation } from "../vm/execute.ts";
import type { Agent } from "./agent.ts";
import { DUE, IS_OWN } from "./event-queues.ts";
import { LISTS } from "./lists.ts";
import { Roster } from "./roster.ts";
import type { Runner } from "./runner.ts";
import { TURNS } from "./turns.ts";

const located = { x: 0.5, y: 0.5, z: 0.5 };

export function isLocated(run: Runner, entity: number): boolean {
  const { services, agent } = run;
  const support = services.hasOwnLocate ? undefined : services.library.support;
  located.z = 0;
  try {
    return entity !== 0 && (support ? support.locate(agent, entity, located) : services.locate(entity, located));
  } catch (error) {
    run.reportGameThrow("locate", error);
    return false;
  }
}

function teamOf({ agent: { board }, services }: Runner): Roster<Agent> {
  if (board.members) return board.members;
  // One pass serves every team, however many there are.
  const unlisted = new Set([...services.boards.teams.values()].filter(({ members }) => !members));
  for (const team of unlisted) team.members = new Roster();
  for (const agent of services.roster.living) if (unlisted.has(agent.board)) agent.board.members?.add(agent);
  return board.members!;
}

/** Posts the queues' outgoing event, whose time due holds its delay. */
function post(run: Runner, sender: number, to: Agent): void {
  const { queues, texts } = run.services;
  if (queues.countOf(to) < LIMITS.waitingEvents) {
    to.population.post(to);
    return;
  }
  const [event, element] = [texts.textOf(queues.outgoing[EVENT.name]!), run.program.elements[sender]];
  const reason = `${LIMITS.waitingEvents} events already wait for agent ${to.id}`;
  run.report("warning", element, `The event "${event}" from "${element?.id}" was dropped: ${reason}.`);
}

function postToOthers(run: Runner, sender: number, { list }: Roster<Agent>): void {
  for (let i = 0; i < list.length; i++) if (list[i] !== run.agent) post(run, sender, list[i]!);
}

/** An event with only a name. */
export function sendPlain(run: Runner, sender: number, name: number, delay: number, to: Agent, isOwn = false): void {
  const outgoing = run.services.queues.compose(name);
  outgoing[EVENT.sender] = run.agent.id;
  outgoing[DUE] = delay;
  outgoing[IS_OWN] = Number(isOwn);
  post(run, sender, to);
}

export function raise(run: Runner, sender: number, name: number): void {
  if (run.raised.isOpen) run.raised.push(name);
  else sendPlain(run, sender, name, 0, run.agent, true);
}

/** An event's or a cue's data are an operation's last arguments: subject, amount, x, y, z and text. */
function cueDataAt(v: Float64Array, at: number, run: Runner): CueData {
  const place = Array.from(v.subarray(at + 2, at + 2 + run.dimensions)) as [number, number];
  return { subject: v[at] || null, amount: v[at + 1]!, place, text: run.services.texts.textOf(v[at + 5]!) };
}

/** These need only the agent's own numbers, so a replay works them out. The results of all others are recorded. */
export const SELF_CONTAINED: Readonly<Record<string, Operation<Runner>>> = {
  ...ARITHMETIC,
  ...LISTS,
  random(v, at, _count, run) {
    v[at] = lerp(v[at]!, v[at + 1]!, run.random());
  },
};

const SURROUNDINGS: Readonly<Record<string, Operation<Runner>>> = {
  locate(v, at, _count, run) {
    const isFound = isLocated(run, v[at]!);
    run.memory[at] = isFound ? located.x : NOWHERE;
    run.memory[at + 1] = isFound ? located.y : NOWHERE;
    if (run.dimensions === 3) run.memory[at + 2] = isFound ? located.z : NOWHERE;
  },
  share(v, at, _count, run) {
    run.agent.population.share(run.agent, run.program.allVariables[v[at]!]!);
  },
  send(v, at, count, run) {
    const { agent, services } = run;
    const outgoing = services.queues.compose(v[at + 1]! | 0);
    const sender = v[at]! | 0;
    const audience = AUDIENCES[v[at + 3]! | 0];
    outgoing[EVENT.sender] = agent.id;
    outgoing[DUE] = v[at + 2]!;
    if (count > 5) {
      outgoing[EVENT.subject] = v[at + 5]!;
      outgoing[EVENT.amount] = v[at + 6]!;
      for (let axis = 0; axis < 3; axis++) outgoing[EVENT.place + axis] = v[at + 7 + axis]!;
      outgoing[EVENT.text] = v[at + 10]!;
    }
    if (audience === "team") postToOthers(run, sender, teamOf(run));
    else if (audience === "everyone") postToOthers(run, sender, services.roster);
    else {
      const receiver = audience === "self" ? agent : services.roster.find(v[at + 4]!);
      outgoing[IS_OWN] = Number(receiver === agent);
      if (receiver) post(run, sender, receiver);
    }
  },
  cancel: (v, at, _count, run) => run.services.queues.cancel(run.agent, v[at]! | 0),
  cue(v, at, count, run) {
    const data = count > 2 ? cueDataAt(v, at + 2, run) : undefined;
    const isDone = run.cueFor(run.program.elements[v[at]!]!, run.services.texts.textOf(v[at + 1]!), data);
    run.memory[at] = Number(isDone);
  },
  raise: (v, at, _count, run) => raise(run, v[at]!, v[at + 1]!),
  "begin raising": (_v, _at, _count, run) => run.raised.open(),
  "end raising": (_v, _at, _count, run) => run.raised.close(),
  "drop raised": (_v, _at, _count, run) => run.raised.drop(),
  "has raised"(v, at, _count, run) {
    v[at] = Number(run.raised.hasNext);
  },
  "next raised"(v, at, _count, run) {
    v[at] = run.raised.next();
  },
  "begin finding": (_v, _at, _count, run) => run.found.open(),
  "end finding": (_v, _at, _count, run) => run.found.close(),
  found: (v, at, _count, run) => run.found.push(v[at]! | 0),
  "has found"(v, at, _count, run) {
    v[at] = Number(run.found.hasNext);
  },
  "next found"(v, at, _count, run) {
    v[at] = run.found.next();
  },
  "divided by zero": (v, at, _count, run) =>
    run.report("warning", run.program.elements[v[at]!], "Division by zero gives 0."),
  "goes round": (v, at, _count, run) => void run.cycle.add(run.program.elements[v[at]!]?.id),
  "went round"(v, at, _count, run) {
    const message = `These transitions go round without end within a tick: ${[...run.cycle].join(", ")}.`;
    run.cycle.clear();
    run.report("error", run.program.elements[v[at]!], message);
  },
};

export const OPERATIONS: Readonly<Record<string, Operation<Runner>>> = {
  ...SELF_CONTAINED,
  ...SURROUNDINGS,
  ...TURNS,
};
