import { getOwn, toList } from "../../common/records.ts";
import {
  type Agent,
  type AgentRuntime,
  type EventData,
  type GameOptions,
  type Report,
  Runtime,
  type Status,
  type Value,
} from "../../runtime/index.ts";
import type { TraceScript } from "../../schemas/formats/trace-script.ts";
import type { Project } from "../../schemas/project.ts";
import { TICKS_PER_SECOND } from "../stage/frame.ts";
import { previewExtensions } from "./stand-ins.ts";

export interface TraceLine {
  /** Only where the script has `agents`. */
  agent?: number;
  tick: number;
  status: Status;
  states: string[];
  log: string[];
  variables: Record<string, Value>;
}

export function locatorFor({ entities }: TraceScript): GameOptions["locate"] {
  return (entity, position) => {
    const found = getOwn(entities, String(entity));
    if (found) Object.assign(position, { x: found[0], y: found[1], z: found[2] ?? 0 });
    return found !== undefined;
  };
}

export function applySteps(runtime: AgentRuntime, steps: TraceScript["steps"]): void {
  for (const { agent: id = 1, set = {}, send } of steps ?? []) {
    const agent = runtime.agent(id);
    if (!agent) throw new RangeError(`A step is for agent ${id}, but the script has ${runtime.agents.length}.`);
    for (const [variable, value] of Object.entries(set)) agent.set(variable, value);
    for (const each of toList(send)) {
      if (typeof each === "string") agent.send(each);
      else agent.send(each.event, each as EventData);
    }
  }
}

export function logTo(agent: Agent, log: string[]): void {
  agent.tracer = {
    enter: ({ id }) => log.push(`enter ${id}`),
    exit: ({ id }, outcome) => log.push(outcome ? `exit ${id} ${outcome}` : `exit ${id}`),
    take: ({ id }) => log.push(`take ${id}`),
  };
}

/** Ticks the agent, whose tracer may write to `log`. */
export function tickLine(agent: Agent, tick: number, script: TraceScript, log: string[]): TraceLine {
  const status = agent.tick(script.dt ?? 1 / TICKS_PER_SECOND);
  const states = agent.active().flatMap(({ element, isInnermostState }) => (isInnermostState ? element.id : []));
  const variables = Object.fromEntries(Array.from(agent.variables.keys(), (key) => [key, agent.get(key)]));
  return {
    ...(script.agents !== undefined && { agent: agent.id }),
    tick,
    status,
    states,
    log: log.splice(0),
    variables,
  };
}

/** Runs a team of agents with no world: whatever asks one is reported. Throws if the behaviour cannot load, or a step sets a variable wrongly. */
export function* traceBehaviour(
  project: Pick<Project, "behaviour" | "catalogue"> & Partial<Pick<Project, "project">>,
  name: string,
  script: TraceScript,
  onReport: (report: Report, tick: number) => void = () => {},
): Generator<TraceLine> {
  let tick = 0;
  const log: string[] = [];
  const extensions = previewExtensions(project);
  const runtime = new Runtime({
    behaviours: project.behaviour,
    ...extensions,
    dimensions: script.dimensions ?? extensions.dimensions,
    locate: locatorFor(script),
    onReport: (report) => onReport(report, tick),
  });
  const agents = Array.from({ length: script.agents ?? 1 }, () => runtime.place(name, {}));
  for (const agent of agents) logTo(agent, log);
  const waiting = (script.steps ?? []).toSorted((a, b) => a.tick - b.tick).reverse();
  for (; tick < script.ticks; tick++) {
    while (waiting.at(-1)?.tick === tick) applySteps(runtime, waiting.splice(-1));
    for (const agent of agents) yield tickLine(agent, tick, script, log);
  }
}
