import { explainTick, workingOf } from "../../../debugger/index.ts";
import { decisionNodes } from "../../../runtime/decisions.ts";
import { behaviour, compile, node, play } from "../builders.ts";

export const failing = (id) => node(id, "fail");
export const done = (id) => node(id, "succeed");

/** One agent whose every tick is explained. */
export function deciding(root, variables = {}, seed = 1) {
  const { agent, runtime, reports, log } = play(behaviour(root, variables), { nodes: decisionNodes, compile, seed });
  let explanation = null;
  let status = "running";
  return {
    agent,
    runtime,
    reports,
    /** Sets `values`, and gives the ids entered. */
    tick(values = {}) {
      for (const [name, value] of Object.entries(values)) agent.set(name, value);
      [explanation] = explainTick([agent], () => {
        status = agent.tick(0.1);
      });
      return log.splice(0).flatMap((line) => (line.startsWith("enter ") ? line.slice(6) : []));
    },
    status: () => status,
    running: () => agent.active().at(-1)?.element.id,
    why: (id) => explanation.reasons((element) => element.id === id)[0].text,
    rows: (id) => workingOf(agent).find((each) => each.id === id).rows,
  };
}
