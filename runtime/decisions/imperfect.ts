import { defineNode, type LoadedNode, type Tick } from "../core/definition.ts";
import { seedStream, streamValue } from "../maths/random.ts";

const decorator = { category: "decorators", children: "one" } as const;

const TICKS_LEFT = 0;
const LAST_RESULT = 1;
const LAST_TICKED = 2;
const RESULTS = ["running", "success", "failure"] as const;

export const thinkEvery = defineNode({
  ...decorator,
  type: "think-every",
  label: "Think every",
  icon: "brain",
  description:
    "Ticks its child only once in so many ticks, and repeats its last answer in between. Put decisions under it, and beside it whatever must act on every tick.",
  params: { ticks: { type: "number", label: "Every", unit: "ticks", min: 1, whole: true, default: 8 } },
  // A child that finishes ends this node too, so the count has to outlast it.
  lasting: 3,
  lookAhead: "child",
  caption: ({ ticks }) => `Every ${ticks}`,
  tick(run, node) {
    const last = RESULTS[run.getLasting(node, LAST_RESULT)]!;
    const wasAway = run.clock - run.getLasting(node, LAST_TICKED) > 1.5 * run.dt;
    const isStale = last === "running" ? !run.runningChild(node) : wasAway;
    const ticksLeft = run.getLasting(node, TICKS_LEFT) - 1;
    run.setLasting(node, LAST_TICKED, run.clock);
    if (ticksLeft > 0 && !isStale) {
      run.setLasting(node, TICKS_LEFT, ticksLeft);
      if (run.isExplaining) run.explain(node, `it thinks again in ${ticksLeft} ${ticksLeft === 1 ? "tick" : "ticks"}`);
      return last;
    }
    const status = run.tick(node.children[0]!);
    run.setLasting(node, TICKS_LEFT, run.number(node.params.ticks));
    run.setLasting(node, LAST_RESULT, RESULTS.indexOf(status));
    return status;
  },
});

const percent = { type: "number", label: "Chance", unit: "%", min: 0, max: 100, default: 50 } as const;

/** A look-ahead leaves the random stream where it was, so the clock is mixed in: otherwise it would never roll anew. */
function isLucky(run: Tick, node: LoadedNode<{ percent: typeof percent }>): boolean {
  const roll = streamValue(seedStream(run.random() * 0x1_0000_0000, Math.floor(run.clock * 1000) + node.index));
  const needed = run.number(node.params.percent);
  if (100 * roll < needed) return true;
  if (run.isExplaining) run.explain(node, `its ${needed} % chance did not come up`);
  return false;
}

export const chance = defineNode({
  ...decorator,
  type: "chance",
  label: "Chance",
  icon: "dices",
  description: "Lets its child in only some of the time, and fails otherwise. A child that got in runs to its end.",
  params: { percent },
  lookAhead: "gate",
  caption: ({ percent }) => `Odds: ${percent}`,
  test: isLucky,
  tick: (run, node) => (run.runningChild(node) || isLucky(run, node) ? run.tick(node.children[0]!) : "failure"),
});
