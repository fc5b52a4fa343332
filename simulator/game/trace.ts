import { toList } from "../../common/records.ts";
import { standardExtensions } from "../../runtime/catalogue.ts";
import { type Report, Runtime, type Status, type Value } from "../../runtime/index.ts";
import type { TraceScript } from "../../schemas/formats/trace-script.ts";
import type { Project } from "../../schemas/project.ts";
import { TICKS_PER_SECOND } from "../stage/frame.ts";
import { standInsOf } from "./stand-ins.ts";

export interface TraceLine {
  tick: number;
  status: Status;
  states: string[];
  log: string[];
  variables: Record<string, Value>;
}

/** Runs one agent with no world. Throws if the behaviour cannot load, or a step sets a variable wrongly. */
export function* traceBehaviour(
  project: Pick<Project, "behaviour" | "catalogue">,
  name: string,
  { ticks, dt = 1 / TICKS_PER_SECOND, steps = [] }: TraceScript,
  onReport: (report: Report, tick: number) => void = () => {},
): Generator<TraceLine> {
  let tick = 0;
  let log: string[] = [];
  const runtime = new Runtime({
    behaviours: project.behaviour,
    ...standardExtensions,
    nodes: [...standardExtensions.nodes, ...standInsOf(project)],
    onReport: (report) => onReport(report, tick),
  });
  const agent = runtime.spawn(name);
  agent.tracer = {
    enter: ({ id }) => log.push(`enter ${id}`),
    exit: ({ id }, outcome) => log.push(outcome ? `exit ${id} ${outcome}` : `exit ${id}`),
    take: ({ id }) => log.push(`take ${id}`),
  };
  const waiting = steps.toSorted((a, b) => a.tick - b.tick).reverse();
  for (; tick < ticks; tick++) {
    while (waiting.at(-1)?.tick === tick) {
      const step = waiting.pop()!;
      for (const [variable, value] of Object.entries(step.set ?? {})) agent.set(variable, value);
      for (const event of toList(step.send)) agent.send(event);
    }
    log = [];
    const status = agent.tick(dt);
    const states = agent.active().flatMap(({ element, isInnermostState }) => (isInnermostState ? element.id : []));
    const variables = Object.fromEntries(Array.from(agent.variables.keys(), (key) => [key, agent.get(key)]));
    yield { tick, status, states, log, variables };
  }
}
