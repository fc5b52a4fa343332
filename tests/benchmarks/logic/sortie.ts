import { defineNode, load, Runtime } from "../../../runtime/index.ts";
import { behaviours } from "./behaviours.ts";
import { ammoAt, distanceAt, healthAt, mix, noiseAt, seedsFor } from "./signal.ts";

const about = { label: "Action", category: "actions", description: "Adds its code to the agent's hash." };
const code = { type: "number", label: "Code" };
const timer = { type: "variable", label: "Timer", optional: true };

// An agent's body holds the list of all hashes.
function act(run, node) {
  const { id, body } = run.agent;
  const { hashes } = body;
  hashes[id - 1] = mix(hashes[id - 1], run.number(node.params.code) | 0);
}

export const nodes = [
  defineNode({
    ...about,
    type: "begin",
    params: { code, timer },
    tick(run, node) {
      act(run, node);
      if (node.params.timer) run.write(node.params.timer, 0);
      return "success";
    },
  }),
  defineNode({
    ...about,
    type: "update",
    params: { code, timer },
    tick(run, node) {
      act(run, node);
      if (node.params.timer) run.write(node.params.timer, run.read(node.params.timer) + 1);
      return "running";
    },
  }),
  defineNode({
    ...about,
    type: "work",
    params: { code, ticks: { type: "number", label: "Ticks" } },
    memory: 1,
    tick(run, node) {
      act(run, node);
      const elapsed = run.get(node, 0) + 1;
      run.set(node, 0, elapsed);
      return elapsed >= run.number(node.params.ticks) ? "success" : "running";
    },
  }),
];

export const DT = 1 / 60;

function hashInto({ agent, body: { hashes } }, code) {
  hashes[agent.id - 1] = mix(hashes[agent.id - 1], code | 0);
}

/** The same three, as a game gives them to `load`: with plain values for parameters, and variables by name. */
const actions = {
  begin(call, { code, timer }) {
    hashInto(call, code);
    if (timer) call.agent.set(timer, 0);
    return "success";
  },
  update(call, { code, timer }) {
    hashInto(call, code);
    if (timer) call.agent.set(timer, call.agent.get(timer) + 1);
    return "running";
  },
  work(call, { code, ticks }) {
    hashInto(call, code);
    return call.elapsed > (ticks - 1.5) * DT ? "success" : "running";
  },
};

const bundle = {
  format: "sortie.bundle",
  version: 1,
  nodes: nodes.map(({ type, params }) => ({ type, params })),
  behaviours,
  agentTypes: {},
  levels: {},
  formations: {},
};

export const sortie = (workload, count) => populate(new Runtime({ behaviours, nodes }), workload, count);
export const sortieByHandlers = (workload, count) => populate(load(bundle, { actions }), workload, count);

function populate(runtime, workload, count) {
  const seeds = seedsFor(count);
  const hashes = new Int32Array(count);
  const body = { hashes, x: 0, y: 0, noise: 0 };
  for (let i = 0; i < count; i++) runtime.spawn(workload, { body });
  const { agents } = runtime;
  const [health, distance, ammo, noise] = ["health", "distance", "ammo", "noise"].map((name) =>
    agents[0].variable(name),
  );
  return {
    hashes,
    runtime,
    tick(t) {
      for (let i = 0; i < count; i++) {
        const agent = agents[i];
        agent.setNumber(health, healthAt(t, seeds[i]));
        agent.setNumber(distance, distanceAt(t, seeds[i]));
        agent.setNumber(ammo, ammoAt(t, seeds[i]));
        agent.setNumber(noise, noiseAt(t, seeds[i]));
        agent.tick(DT);
      }
    },
  };
}
