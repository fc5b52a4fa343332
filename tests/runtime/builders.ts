import { compileOnce } from "../../compiler/cache.ts";
import { Runtime } from "../../runtime/index.ts";

// A small vocabulary for writing behaviours in tests.

export const node = (id, type, params = {}, ...children) => ({ id, name: id, type, params, children });
export const parent = (id, type, ...children) => node(id, type, {}, ...children);
export const wait = (id, seconds = 99) => node(id, "wait", { seconds });
export const check = (id, when) => node(id, "condition", { when });
export const set = (id, variable, value) => node(id, "set", { variable, value });
export const machine = (id, states, more = {}) => ({ id, type: "machine", states, ...more });

function typeOf(value) {
  if (value === null) return "entity";
  return Array.isArray(value) ? "point" : typeof value === "string" ? "text" : typeof value;
}

/** A variable is given by its default, or in full. */
export function behaviour(root, variables = {}, more = {}) {
  const declared = Object.entries(variables).map(([name, value]) => [
    name,
    value?.type ? value : { type: typeOf(value), default: value },
  ]);
  return { format: "sortie.behaviour", version: 1, variables: Object.fromEntries(declared), root, ...more };
}

export function logOf(agent) {
  const log = [];
  agent.tracer = {
    enter: ({ id }) => log.push(`enter ${id}`),
    exit: ({ id }, outcome) => log.push(outcome ? `exit ${id} ${outcome}` : `exit ${id}`),
    take: ({ id }) => log.push(`take ${id}`),
  };
  return log;
}

export const statesOf = (agent) =>
  agent.active().flatMap(({ element, isInnermostState }) => (isInnermostState ? element.id : []));

/** An option of a runtime, with which its ticks can be explained. */
export const compile = (name, behaviours, catalogue) => compileOnce(name, behaviours, catalogue, true);

/** One agent of `main`. `tick` gives the status and what was logged. */
export function play(main, { behaviours = {}, ...options } = {}) {
  const reports = [];
  const runtime = new Runtime({
    behaviours: { main, ...behaviours },
    onReport: (report) => reports.push(report),
    ...options,
  });
  const agent = runtime.spawn("main");
  const log = logOf(agent);
  const tick = (dt = 0.1) => ({ status: agent.tick(dt), log: log.splice(0), states: statesOf(agent) });
  return { runtime, agent, reports, tick, log };
}
