// What the built-in nodes of BehaviorTree.CPP 3 and 4 mean.
import { nameInExpression } from "../../../schemas/expression/tokens.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { Untranslatable } from "../scripts/syntax.ts";
import { literalText } from "../scripts/translate.ts";
import type { Argument } from "../trees/tree.ts";
import { countOrEver, type Rule, type Use } from "../trees/use.ts";
import { actionsOf, conditionOf } from "./scripts.ts";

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
  const value = use.forest.value(use.tree, use.tree.use(variable), given);
  return typeof value === "object" ? value.expr : literalText(value);
}

function equality(use: Use, a: Argument, b: Argument): string {
  if ("variable" in a) return `${nameInExpression(a.variable)} == ${like(use, a.variable, b)}`;
  return "variable" in b ? equality(use, b, a) : String(a.literal === b.literal);
}

/** Runs `then` if `when` holds on entry, and otherwise `otherwise`. Either's result is the whole's. */
function either({ make }: Use, when: string, then: BehaviourNode, otherwise: BehaviourNode): BehaviourNode {
  return make.selector(
    make.sequence(make.condition(when), then),
    make.sequence(make.condition(`not (${when})`), otherwise),
  );
}

function newVariable({ forest, tree }: Use, node: BehaviourNode, role: string): string {
  const name = `_${node.id.replace(/\W/g, "_")}_${role}`;
  forest.typing.holds(name, "boolean");
  return tree.use(name);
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

const withMemory: Rule = (use) => {
  if (use.children.length > 1) {
    use.warn(`After a child fails, ${use.type} resumes at that child. Sortie's Sequence starts again from the first.`);
  }
  return use.composite("sequence");
};

const retry: Rule = (use) => {
  const attempts = use.number(["num_attempts"]);
  return attempts === 0 ? never(use, "fail") : use.decorator("retry", { attempts: countOrEver(attempts) });
};

const parallel: Rule = (use) => {
  const count = use.children.length;
  const threshold = (usual: number, ...ports: string[]) => {
    const number = use.number(ports, { usual });
    if (typeof number !== "number") throw new Untranslatable("its thresholds are variables");
    return number < 0 ? count + number + 1 : number;
  };
  const successes = threshold(-1, "success_count", "success_threshold", "threshold");
  const usualFailures = use.given.has("threshold") ? -1 : 1;
  // It also fails once too few children are left to succeed.
  const failures = Math.min(threshold(usualFailures, "failure_count", "failure_threshold"), count - successes + 1);
  if (successes === count) return use.composite("parallel", { policy: "all" });
  if (successes === 1 && failures === count) return use.composite("parallel", { policy: "any" });
  if (successes !== 1 || failures !== 1) throw new Untranslatable("Sortie's Parallel waits for one child or for all");
  // The first child to finish decides.
  const { make } = use;
  const race = make.node("parallel", { policy: "any" });
  const won = newVariable(use, race, "succeeded");
  race.children = use.children.map((child) =>
    make.selector(make.sequence(child, make.set(won, "true")), make.set(won, "false")),
  );
  return make.sequence(race, make.condition(won));
};

const parallelAll: Rule = (use) => {
  const { make, children } = use;
  if (use.number(["max_failures"], { usual: 1 }) !== 1) throw new Untranslatable("it counts its children's failures");
  const all = make.node("parallel", { policy: "all" });
  const failed = newVariable(use, all, "failed");
  all.children = children.map((child) => make.selector(child, make.set(failed, "true")));
  return make.sequence(make.set(failed, "false"), all, make.condition(`not ${failed}`));
};

function branchesOf(use: Use): [BehaviourNode, BehaviourNode, BehaviourNode | undefined] {
  const [test, then, otherwise, ...others] = use.children;
  if (!test || !then || others.length > 0)
    throw new Untranslatable("it does not have two or three children in the source");
  return [test, then, otherwise];
}

const ifThenElse: Rule = (use) => {
  const { make } = use;
  const [test, then, otherwise] = branchesOf(use);
  if (!otherwise) return use.composite("sequence");
  const whole = make.sequence();
  const held = newVariable(use, whole, "held");
  const decide = make.selector(make.sequence(test, make.set(held, "true")), make.set(held, "false"));
  return { ...whole, children: [decide, either(use, held, then, otherwise)] };
};

const whileDoElse: Rule = (use) => {
  const { make, forest, tree, at } = use;
  const [test, then, otherwise] = branchesOf(use);
  if (!otherwise) return use.reactive("sequence");
  if (!forest.gameNodes.isCheck(test)) throw new Untranslatable("its first child is not a condition");
  const copy = (node: BehaviourNode): BehaviourNode => ({
    ...node,
    id: tree.ids.take(node.id, at),
    children: node.children?.map(copy),
  });
  const watch = (check: BehaviourNode, branch: BehaviourNode) =>
    make.node("reactive-sequence", undefined, [check, branch]);
  return make.node("reactive-selector", undefined, [
    watch(test, then),
    watch(make.node("invert", undefined, [copy(test)]), otherwise),
  ]);
};

const switchCase: Rule = (use) => {
  const { make, children } = use;
  const variable = required(use, "variable");
  if (children.length !== Number(use.type.slice(-1)) + 1)
    throw new Untranslatable("it lacks a child for each case and a default");
  const cases = children
    .slice(1)
    .map((_, index) => equality(use, variable, use.port(`case_${index + 1}`) ?? { literal: "" }));
  const guards = children.map((child, index) =>
    make.node("guard", { when: cases[index] ?? `not (${cases.join(" or ")})` }, [child]),
  );
  return make.node("reactive-selector", undefined, guards);
};

/** Where `when` does not hold, it gives the result that `port` names. */
function gate(use: Use, when: string, port: string): BehaviourNode {
  const { make } = use;
  const child = onlyChild(use);
  const otherwise = textOf(use.port(port) ?? { literal: "FAILURE" });
  if (otherwise === "RUNNING") return make.sequence(make.node("retry", undefined, [make.condition(when)]), child);
  if (otherwise !== "FAILURE") return make.selector(make.condition(`not (${when})`), child);
  return use.type === "Precondition" ? make.sequence(make.condition(when), child) : use.decorator("guard", { when });
}

const blackboardCheck: Rule = (use) => {
  const [a = { literal: "" }, b = { literal: "" }] = [use.port("value_A"), use.port("value_B")];
  return gate(use, equality(use, a, b), "return_on_mismatch");
};

const runOnce: Rule = (use) => {
  const { make } = use;
  const child = onlyChild(use);
  const whole = make.selector();
  const hasRun = newVariable(use, whole, "hasRun");
  const once = make.sequence(make.condition(`not ${hasRun}`), make.set(hasRun, "true"), child);
  const skips = textOf(use.port("then_skip") ?? { literal: true }) === "true";
  if (skips) return { ...whole, children: [make.condition(hasRun), once] };
  const succeeded = newVariable(use, whole, "succeeded");
  return { ...whole, children: [make.condition(succeeded), make.sequence(once, make.set(succeeded, "true"))] };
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
  IfThenElse: ifThenElse,
  WhileDoElse: whileDoElse,
  ...Object.fromEntries([2, 3, 4, 5, 6].map((cases) => [`Switch${cases}`, switchCase])),
  // Early versions of Groot saved their own top block.
  Root: (use) => use.decorator("sequence"),
  Inverter: (use) => use.decorator("invert"),
  ForceSuccess: (use) => use.decorator("always", { result: "success" }),
  ForceFailure: (use) => use.decorator("always", { result: "failure" }),
  Repeat(use) {
    const times = use.number(["num_cycles"]);
    return times === 0 ? never(use, "succeed") : use.decorator("repeat", { times: countOrEver(times) });
  },
  KeepRunningUntilFailure: (use) => use.decorator("repeat"),
  RetryUntilSuccessful: retry,
  // Version 3 was released with this spelling.
  RetryUntilSuccesful: retry,
  Timeout(use) {
    const seconds = use.milliseconds("msec");
    return seconds === 0 ? use.decorator("sequence") : use.decorator("timeout", { seconds });
  },
  Delay: (use) => use.make.sequence(use.make.node("wait", { seconds: use.milliseconds("delay_msec") }), onlyChild(use)),
  RunOnce: runOnce,
  Precondition: (use) => gate(use, conditionOf(use, textOf(required(use, "if"))).holds, "else"),
  ...Object.fromEntries(["Int", "Double", "String", "Bool"].map((type) => [`BlackboardCheck${type}`, blackboardCheck])),
  AlwaysSuccess: (use) => use.leaf("succeed"),
  AlwaysFailure: (use) => use.leaf("fail"),
  Sleep: (use) => use.leaf("wait", { seconds: use.milliseconds("msec") }),
  Script: (use) => use.make.inOrder([...actionsOf(use, textOf(required(use, "code"))), ...use.children]),
  ScriptCondition: (use) => use.leaf("condition", { when: conditionOf(use, textOf(required(use, "code"))).holds }),
  SetBlackboard(use) {
    const variable = textOf(required(use, "output_key"));
    use.forest.stores(variable);
    return use.leaf("set", { variable, value: like(use, variable, use.port("value") ?? { literal: "" }) });
  },
};

const BY_NAME = new Map(Object.entries(RULES));
const BY_LOWER_CASE = new Map(Object.entries(RULES).map(([name, rule]) => [name.toLowerCase(), rule]));

/** A name that is in the wrong case counts too, unless the source declares it as a node of its own. */
export function ruleFor(type: string, isDeclared: boolean): Rule | undefined {
  return BY_NAME.get(type) ?? (isDeclared ? undefined : BY_LOWER_CASE.get(type.toLowerCase()));
}
