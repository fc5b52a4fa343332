// What the built-in nodes of BehaviorTree.CPP 3 and 4 mean.
import { nameInExpression } from "../../../schemas/expression/tokens.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { Untranslatable } from "../scripts/syntax.ts";
import { literalText } from "../scripts/translate.ts";
import type { Argument } from "../trees/tree.ts";
import type { Rule, Use } from "../trees/use.ts";
import { actionsOf, conditionOf, variableFor } from "./scripts.ts";

function required(use: Use, port: string): Argument {
  const given = use.port(port);
  if (!given) throw new Untranslatable(`"${port}" is empty in the source`);
  return given;
}

function textOf(given: Argument): string {
  return "variable" in given ? given.variable : String(given.literal);
}

/** An argument as an expression of the same type as `variable`. */
function like(use: Use, variable: string, given: Argument): string {
  const value = use.forest.value(use.tree, use.tree.keyOf(use.tree.use(variable)), given);
  return typeof value === "object" ? value.expr : literalText(value);
}

function equality(use: Use, a: Argument, b: Argument): string {
  if ("variable" in a) use.forest.isVariable(a.variable);
  if ("variable" in a) return `${nameInExpression(a.variable)} == ${like(use, a.variable, b)}`;
  return "variable" in b ? equality(use, b, a) : String(a.literal === b.literal);
}

function onlyChild(use: Use): BehaviourNode {
  const [child, ...others] = use.children;
  if (!child || others.length > 0) throw new Untranslatable("it does not have one child in the source");
  return child;
}

/** A run of nothing, with the child kept for whoever raises the count. */
function never(use: Use, result: "succeed" | "fail"): BehaviourNode {
  return use.make.selector(use.decorator("guard", { when: "false" }), use.make.node(result));
}

const withMemory: Rule = (use) => use.composite("sequence", { resumes: true });

/** Errs towards yes. */
function maySkip({ type, params, children = [] }: BehaviourNode): boolean {
  return type === "subtree" || [params?.otherwise, params?.afterwards].includes("skipped") || children.some(maySkip);
}

function loop(type: "repeat" | "retry", port: string): Rule {
  return (use) => {
    const count = use.number([port]);
    // Only -1 means for ever.
    const isNone = typeof count === "number" && count <= 0 && count !== -1;
    return isNone ? never(use, type === "repeat" ? "succeed" : "fail") : use.loop(type, count);
  };
}

const keepRunning: Rule = (use) => {
  const node = use.decorator("repeat");
  // It goes on when its child is skipped. In a sequence, only the other child's result then counts.
  if (use.children.some(maySkip)) node.children = [use.make.sequence(...use.children, use.make.node("succeed"))];
  return node;
};

/** A number of children. One below 0 counts back from all of them. */
function threshold(use: Use, usual: number, ...ports: string[]): { count: number; isFromAll: boolean } {
  const number = use.number(ports, { usual });
  if (typeof number !== "number") throw new Untranslatable("its thresholds are variables");
  const count = number < 0 ? use.children.length + number + 1 : number;
  if (count < 1 || !Number.isInteger(count)) throw new Untranslatable(`"${ports[0]}" does not come to 1 or more`);
  return { count, isFromAll: number < 0 };
}

const parallel: Rule = (use) => {
  const { length } = use.children;
  const { count: successes, isFromAll } = threshold(use, -1, "success_count", "success_threshold", "threshold");
  const usualFailures = use.given.has("threshold") ? -1 : 1;
  if (successes > length) throw new Untranslatable("it has too few children to succeed");
  // It also fails once too few children are left to succeed.
  const failures = Math.min(
    threshold(use, usualFailures, "failure_count", "failure_threshold").count,
    length - successes + 1,
  );
  const hasSkips = use.children.some(maySkip);
  if (successes === length && (isFromAll || !hasSkips)) return use.composite("parallel", { policy: "all" });
  if (successes === 1 && failures === length) return use.composite("parallel", { policy: "any" });
  if (isFromAll && hasSkips) use.warn("A skipped child counts as a success of this Parallel. In Sortie it does not.");
  return use.composite("parallel", { policy: "count", successes, failures });
};

const parallelAll: Rule = (use) => {
  const { make, children, forest, tree } = use;
  const { count } = threshold(use, 1, "max_failures");
  if (children.every(maySkip)) use.warn("ParallelAll is skipped if all its children are. In Sortie it then succeeds.");
  const all = make.node("parallel", { policy: "all" });
  const failures = tree.use(`_${all.id.replace(/\W/g, "_")}_failures`);
  forest.typing.holds(tree.keyOf(failures), "number");
  all.children = children.map((child) => {
    const counted = make.node("follow-up", { after: "failure" }, [child, make.set(failures, `${failures} + 1`)]);
    return make.node("always", { result: "success" }, [counted]);
  });
  return make.sequence(make.set(failures, "0"), all, make.condition(`${failures} < ${count}`));
};

function ifElse(asks: "on-entry" | "every-tick"): Rule {
  return (use) => {
    if (![2, 3].includes(use.children.length))
      throw new Untranslatable("it does not have two or three children in the source");
    return use.composite("if-else", { asks });
  };
}

const switchCase: Rule = (use) => {
  const { make, children } = use;
  const variable = required(use, "variable");
  if (children.length !== Number(use.type.slice(-1)) + 1)
    throw new Untranslatable("it lacks a child for each case and a default");
  const cases = children.slice(0, -1).flatMap((child, index) => {
    const when = equality(use, variable, use.port(`case_${index + 1}`) ?? { literal: "" });
    return [make.condition(when), child];
  });
  return make.node("if-else", { asks: "every-tick" }, [...cases, ...children.slice(-1)]);
};

const tryCatch: Rule = ({ make, children }) => {
  if (children.length < 2) throw new Untranslatable("it does not have two children or more in the source");
  return make.node("follow-up", { after: "failure" }, [make.inOrder(children.slice(0, -1)), ...children.slice(-1)]);
};

/** Where `when` does not hold, it answers what `port` names. */
function gate(use: Use, when: string, port: string, asks: "latched" | "every-tick"): BehaviourNode {
  const given = use.port(port) ?? { literal: "FAILURE" };
  const otherwise = textOf(given).toLowerCase();
  if ("variable" in given || !["failure", "success", "skipped", "running"].includes(otherwise))
    throw new Untranslatable(`"${port}" is not SUCCESS, FAILURE, RUNNING or SKIPPED`);
  return use.make.node("precondition", { when, otherwise, asks }, [onlyChild(use)]);
}

const blackboardCheck: Rule = (use) => {
  const [a = { literal: "" }, b = { literal: "" }] = [use.port("value_A"), use.port("value_B")];
  return gate(use, equality(use, a, b), "return_on_mismatch", "every-tick");
};

const runOnce: Rule = (use) => {
  const skips = use.port("then_skip") ?? { literal: true };
  if ("variable" in skips) throw new Untranslatable('"then_skip" is a variable');
  return use.make.node("once", { afterwards: skips.literal ? "skipped" : "same-result" }, [onlyChild(use)]);
};

/** If its child is skipped, so is the whole. A sequence would succeed instead, for its Wait. */
const delay: Rule = (use) => {
  const wait = use.make.node("wait", { seconds: use.milliseconds("delay_msec") });
  const child = onlyChild(use);
  return maySkip(child) ? use.make.node("if-else", undefined, [wait, child]) : use.make.sequence(wait, child);
};

const RULES: Record<string, Rule> = {
  Sequence: (use) => use.composite("sequence"),
  AsyncSequence: (use) => use.composite("sequence"),
  SequenceStar: withMemory,
  SequenceWithMemory: withMemory,
  ReactiveSequence: (use) => use.reactive("sequence"),
  Fallback: (use) => use.composite("selector"),
  AsyncFallback: (use) => use.composite("selector"),
  FallbackStar: (use) => use.composite("selector"),
  ReactiveFallback: (use) => use.reactive("selector"),
  Parallel: parallel,
  ParallelAll: parallelAll,
  IfThenElse: ifElse("on-entry"),
  WhileDoElse: ifElse("every-tick"),
  TryCatch: tryCatch,
  ...Object.fromEntries([2, 3, 4, 5, 6].map((cases) => [`Switch${cases}`, switchCase])),
  // Early versions of Groot saved their own top block.
  Root: (use) => use.decorator("sequence"),
  Inverter: (use) => use.decorator("invert"),
  ForceSuccess: (use) => use.decorator("always", { result: "success" }),
  ForceFailure: (use) => use.decorator("always", { result: "failure" }),
  Repeat: loop("repeat", "num_cycles"),
  KeepRunningUntilFailure: keepRunning,
  RetryUntilSuccessful: loop("retry", "num_attempts"),
  // Version 3 was released with this spelling.
  RetryUntilSuccesful: loop("retry", "num_attempts"),
  Timeout(use) {
    const seconds = use.milliseconds("msec");
    return seconds === 0 ? use.decorator("sequence") : use.decorator("timeout", { seconds });
  },
  Delay: delay,
  RunOnce: runOnce,
  Precondition: (use) => gate(use, conditionOf(use, textOf(required(use, "if"))).holds, "else", "latched"),
  ...Object.fromEntries(["Int", "Double", "String", "Bool"].map((type) => [`BlackboardCheck${type}`, blackboardCheck])),
  AlwaysSuccess: (use) => use.leaf("succeed"),
  AlwaysFailure: (use) => use.leaf("fail"),
  Sleep: (use) => use.leaf("wait", { seconds: use.milliseconds("msec") }),
  Script: (use) => use.make.inOrder([...actionsOf(use, textOf(required(use, "code"))), ...use.children]),
  ScriptCondition: (use) => use.leaf("condition", { when: conditionOf(use, textOf(required(use, "code"))).holds }),
  SetBlackboard(use) {
    const variable = variableFor(use.tree, textOf(required(use, "output_key")));
    use.forest.stores(use.tree, variable);
    return use.leaf("set", { variable, value: like(use, variable, use.port("value") ?? { literal: "" }) });
  },
};

const BY_NAME = new Map(Object.entries(RULES));
const BY_LOWER_CASE = new Map(Object.entries(RULES).map(([name, rule]) => [name.toLowerCase(), rule]));

/** A name that is in the wrong case counts too, unless the source declares it as a node of its own. */
export function ruleFor(type: string, isDeclared: boolean): Rule | undefined {
  return BY_NAME.get(type) ?? (isDeclared ? undefined : BY_LOWER_CASE.get(type.toLowerCase()));
}
