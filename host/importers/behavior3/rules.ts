// What the built-in nodes of Behavior3 mean, and those of the editor's fork for Bot Army, whose names are in lower case.
import { numberIn } from "../reading/entry.ts";
import { Untranslatable } from "../scripts/syntax.ts";
import { countOrEver, type Rule, type Use } from "../trees/use.ts";

const maxLoop = (use: Use) => use.number(["maxLoop"], { usual: -1 });

/** Bot Army writes an action as a call in its title, such as "wait(1, 10)". */
function numbersInTitle({ title }: Use): [number, ...number[]] {
  const numbers = /\(([^()]*)\)/.exec(title)?.[1]?.split(",").map(numberIn) ?? [];
  if (numbers.length > 0 && numbers.every((number) => number !== undefined && number >= 0)) return numbers as [number];
  throw new Untranslatable("its title gives no plain number");
}

const error: Rule = (use) => {
  const node = use.leaf("fail");
  use.warn("Sortie has no error result, so this fails instead.");
  return node;
};

export const RULES = new Map<string, Rule>(
  Object.entries<Rule>({
    Sequence: (use) => use.reactive("sequence"),
    Priority: (use) => use.reactive("selector"),
    MemSequence: (use) => use.composite("sequence"),
    MemPriority: (use) => use.composite("selector"),
    Inverter: (use) => use.decorator("invert"),
    Repeater(use) {
      const loop = use.loop("repeat", maxLoop(use));
      if (loop.params?.times) use.warn("Repeater ends with the result of its last run. In Sortie it always succeeds.");
      return { ...loop, children: [use.make.node("always", { result: "success" }, use.children)] };
    },
    RepeatUntilFailure: (use) => use.loop("repeat", maxLoop(use)),
    RepeatUntilSuccess: (use) => use.loop("retry", maxLoop(use)),
    Limiter(use) {
      const times = countOrEver(maxLoop(use));
      if (!times) throw new Untranslatable('"maxLoop" is not 1 or more in the source');
      use.warn("Limiter counts every run of its child. Sortie's Limit counts only those that succeed.");
      return use.decorator("limit", { times });
    },
    MaxTime: (use) => use.decorator("timeout", { seconds: use.milliseconds("maxTime") }),
    Wait: (use) => use.leaf("wait", { seconds: use.given.size === 0 ? 0 : use.milliseconds("milliseconds") }),
    Succeeder: (use) =>
      use.children.length > 0 ? use.decorator("always", { result: "success" }) : use.leaf("succeed"),
    Failer: (use) => (use.children.length > 0 ? use.decorator("always", { result: "failure" }) : use.leaf("fail")),
    Runner: (use) => ({ ...use.make.node("repeat", undefined, [use.leaf("succeed")]), name: "Keep running" }),
    Error: error,

    sequence: (use) => use.composite("sequence"),
    select: (use) => use.composite("selector"),
    negate: (use) => use.decorator("invert"),
    always_succeed: (use) => use.decorator("always", { result: "success" }),
    always_fail: (use) => use.decorator("always", { result: "failure" }),
    repeat_n: (use) => use.decorator("repeat", { times: countOrEver(use.number(["n"])) }),
    repeat_until_fail: (use) => use.make.node("always", { result: "success" }, [use.decorator("repeat")]),
    repeat_until_succeed: (use) => use.decorator("retry"),
    wait(use) {
      const [least, most] = numbersInTitle(use);
      return use.leaf("wait", { seconds: most === undefined ? least : { expr: `random(${least}, ${most})` } });
    },
    succeed_rate: (use) =>
      use.make.node("chance", { percent: Math.min(100, 100 * numbersInTitle(use)[0]) }, [use.leaf("succeed")]),
    error,
  }),
);
