import { Condition } from "../code/values.ts";
import { Answer, type Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { decorator, failUnlessAdmitted, tickChild } from "../nodes/decorators.ts";

export const thinkEvery = defineRule({
  ...decorator,
  type: "think-every",
  label: "Think every",
  icon: "brain",
  description:
    "Ticks its child only once in so many ticks, and repeats its last answer in between. Put decisions under it, and beside it whatever must act on every tick.",
  params: { ticks: { type: "number", label: "Every", unit: "ticks", min: 1, whole: true, default: 8 } },
  // A child that finishes ends this node too, so the count has to outlast it.
  lasting: { ticksLeft: "number", lastAnswer: "number", lastTicked: "number" },
  lookAhead: "child",
  caption: ({ ticks }) => `Every ${ticks}`,
  lower(code, node) {
    const { ticksLeft, lastAnswer, lastTicked } = node.memory;
    const last = new Answer(lastAnswer);
    const wasAway = code.clock.minus(lastTicked).isOver(code.dt.times(1.5));
    const isStale = code.keep(last.is("running").choose(node.child.isActive.not.asNumber, wasAway.asNumber)).isTrue;
    code.set(lastTicked, code.clock);
    code.if(ticksLeft.minus(1).isOver(0).and(isStale.not), () => {
      code.set(ticksLeft, ticksLeft.minus(1));
      code.explain(node, "resting", ticksLeft);
      code.answer(last);
    });
    const status = code.tick(node.child);
    code.set(ticksLeft, node.params.ticks);
    code.set(lastAnswer, status.value);
    code.answer(status);
  },
});

const percent = { type: "number", label: "Chance", unit: "%", min: 0, max: 100, default: 50 } as const;

/** A look-ahead leaves the random stream where it was, so the clock is mixed in: otherwise it would never roll anew. */
function isLucky(code: Builder, node: Node<{ percent: typeof percent }>): Condition {
  const salt = code.apply("floor", [code.clock.times(1000)]).plus(node.index);
  const roll = code.apply("roll", [code.apply("random", [0, 0x1_0000_0000]), salt]);
  return Condition.after(() => {
    const [rolled, needed] = [code.keep(roll.times(100)), code.keep(node.params.percent)];
    return code.explained(rolled.isUnder(needed), node, "unlucky", needed);
  });
}

export const chance = defineRule({
  ...decorator,
  type: "chance",
  label: "Chance",
  icon: "dices",
  description: "Lets its child in only some of the time, and fails otherwise. A child that got in runs to its end.",
  params: { percent },
  lookAhead: "gate",
  caption: ({ percent }) => `Odds: ${percent}`,
  drawsRandom: true,
  admits: isLucky,
  lower(code, node) {
    failUnlessAdmitted(code, node, isLucky(code, node));
    tickChild(code, node);
  },
});
