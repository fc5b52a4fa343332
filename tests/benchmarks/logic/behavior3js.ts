import b3 from "behavior3js";
import { behaviours } from "./behaviours.ts";
import { CONDITIONS, enemiesFor, populationOf } from "./peers.ts";

const Check = b3.Class(b3.Condition, {
  tick({ target }) {
    return this.holds(target) ? b3.SUCCESS : b3.FAILURE;
  },
});

const Work = b3.Class(b3.Action, {
  open({ target }) {
    target.timer = 0;
  },
  tick({ target }) {
    target.act(this.code);
    return ++target.timer >= this.ticks ? b3.SUCCESS : b3.RUNNING;
  },
});

function nodeOf({ type, params, children }) {
  if (type === "condition") return Object.assign(new Check(), { holds: CONDITIONS[params.when] });
  if (type === "work") return Object.assign(new Work(), params);
  return new (type === "sequence" ? b3.MemSequence : b3.MemPriority)({ children: children.map(nodeOf) });
}

export function behavior3js(workload, count) {
  const tree = new b3.BehaviorTree();
  // It leaves the top node of a pre-empted branch open, so that one must have no progress to lose.
  const branches = behaviours[workload].root.children.map((branch) => new b3.Sequence({ children: [nodeOf(branch)] }));
  tree.root = new b3.Priority({ children: branches });
  const enemies = enemiesFor(count);
  const blackboards = enemies.map(() => new b3.Blackboard());
  return populationOf(enemies, (t) => {
    for (let i = 0; i < count; i++) {
      enemies[i].sense(t);
      tree.tick(enemies[i], blackboards[i]);
    }
  });
}
