import { BehaviourTree, State } from "mistreevous";
import { behaviours } from "./behaviours.ts";
import { CONDITIONS, enemiesFor, populationOf } from "./peers.ts";

for (const [when, holds] of Object.entries(CONDITIONS)) BehaviourTree.register(when, holds);
BehaviourTree.register("work", (enemy, code, ticks) => {
  enemy.act(code);
  if (++enemy.timer < ticks) return State.RUNNING;
  enemy.timer = 0;
  return State.SUCCEEDED;
});

function nodeOf({ type, params, children }) {
  if (type === "condition") return { type, call: params.when };
  if (type === "work") return { type: "action", call: type, args: [params.code, params.ticks] };
  return { type: type === "sequence" ? type : "selector", children: children.map(nodeOf) };
}

function branchOf({ children }) {
  const checks = children.filter((_, i) => children.slice(0, i + 1).every(({ type }) => type === "condition"));
  return {
    conditions: checks.map(({ params }) => CONDITIONS[params.when]),
    lastCode: Math.max(...children.map(lastCodeIn)),
  };
}

const lastCodeIn = ({ params, children }) => (children ? lastCodeIn(children.at(-1)) : (params.code ?? 0));

/** It has no reactive selector, so the harness tests the branches before the running one, and resets the tree. */
function isPreempted(enemy, branches) {
  for (let i = 0; branches[i].lastCode < enemy.doing; i++) {
    if (branches[i].conditions.every((holds) => holds(enemy))) return true;
  }
  return false;
}

export function mistreevous(workload, count) {
  const { root } = behaviours[workload];
  const definition = { type: "root", child: nodeOf(root) };
  const branches = root.children.map(branchOf);
  const enemies = enemiesFor(count);
  const trees = enemies.map((enemy) => new BehaviourTree(definition, enemy));
  return populationOf(enemies, (t) => {
    for (let i = 0; i < count; i++) {
      enemies[i].sense(t);
      if (trees[i].isRunning() && isPreempted(enemies[i], branches)) {
        trees[i].reset();
        enemies[i].timer = 0;
      }
      trees[i].step();
    }
  });
}
