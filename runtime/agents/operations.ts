// The operations through which a program reaches its agent's surroundings. docs/porting.md lists their arguments.
import { LIMITS } from "../../schemas/problems/limits.ts";
import { AUDIENCES, EVENT } from "../../schemas/program/instructions.ts";
import { lerp } from "../maths/plane.ts";
import { ARITHMETIC } from "../vm/arithmetic.ts";
import type { Operation } from "../vm/execute.ts";
import type { Agent } from "./agent.ts";
import { DUE } from "./event-queues.ts";
import { Roster } from "./roster.ts";
import type { Runner } from "./runner.ts";

/** Each coordinate of an entity that is not there, so that it is far from everything. */
export const NOWHERE = 1e9;

const located = { x: 0.5, y: 0.5 };

function isLocated(run: Runner, entity: number): boolean {
  try {
    return entity !== 0 && run.services.locate(entity, located);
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
export function sendPlain(run: Runner, sender: number, name: number, delay: number, to: Agent): void {
  const { outgoing } = run.services.queues;
  outgoing.fill(0);
  outgoing[EVENT.name] = name;
  outgoing[EVENT.sender] = run.agent.id;
  outgoing[DUE] = delay;
  post(run, sender, to);
}

export function raise(run: Runner, sender: number, name: number): void {
  if (run.raised.isOpen) run.raised.push(name);
  else sendPlain(run, sender, name, 0, run.agent);
}

const SURROUNDINGS: Readonly<Record<string, Operation<Runner>>> = {
  random(v, at, _count, run) {
    v[at] = lerp(v[at]!, v[at + 1]!, run.random());
  },
  locate(v, at, _count, run) {
    const isFound = isLocated(run, v[at]!);
    run.memory[at] = isFound ? located.x : NOWHERE;
    run.memory[at + 1] = isFound ? located.y : NOWHERE;
  },
  share(v, at, _count, run) {
    run.agent.population.share(run.agent, run.program.allVariables[v[at]!]!);
  },
  send(v, at, _count, run) {
    const { agent, services } = run;
    const { outgoing } = services.queues;
    const sender = v[at]! | 0;
    const audience = AUDIENCES[v[at + 3]! | 0];
    for (let field = 0; field < DUE; field++) outgoing[field] = 0;
    outgoing[EVENT.name] = v[at + 1]!;
    outgoing[EVENT.sender] = agent.id;
    outgoing[DUE] = v[at + 2]!;
    if (audience === "team") postToOthers(run, sender, teamOf(run));
    else if (audience === "everyone") postToOthers(run, sender, services.roster);
    else {
      const receiver = audience === "self" ? agent : services.roster.find(v[at + 4]!);
      if (receiver) post(run, sender, receiver);
    }
  },
  cue(v, at, _count, run) {
    const isDone = run.cueFor(run.program.elements[v[at]!]!, run.services.texts.textOf(v[at + 1]!));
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
  "divided by zero": (v, at, _count, run) =>
    run.report("warning", run.program.elements[v[at]!], "Division by zero gives 0."),
  "goes round": (v, at, _count, run) => void run.cycle.add(run.program.elements[v[at]!]?.id),
  "went round"(v, at, _count, run) {
    const message = `These transitions go round without end within a tick: ${[...run.cycle].join(", ")}.`;
    run.cycle.clear();
    run.report("error", run.program.elements[v[at]!], message);
  },
};

export const OPERATIONS: Readonly<Record<string, Operation<Runner>>> = { ...ARITHMETIC, ...SURROUNDINGS };
