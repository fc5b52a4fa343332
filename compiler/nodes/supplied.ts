import type { NodeSpec } from "../../schemas/catalogue/specs.ts";
import { OP, OUTCOMES } from "../../schemas/program/instructions.ts";
import { Condition } from "../code/values.ts";
import type { NodeRule } from "../core/rule.ts";

const rules = new WeakMap<NodeSpec, NodeRule>();

/** The rule of a node that the game or the toolbox supplies: at each step, call it. */
export function suppliedRule(spec: NodeSpec): NodeRule {
  if (!rules.has(spec)) rules.set(spec, ruleFor(spec));
  return rules.get(spec)!;
}

function ruleFor({ type, label, category, description, params, lookAhead }: NodeSpec): NodeRule {
  const instant = lookAhead === "check";
  return {
    ...{ type, label, category, description, params, instant },
    callsGame: true,
    enter(code, { index }) {
      const entered = code.label();
      code.test(OP.ENTER, entered, code.answerLabel("failure"), index);
      code.place(entered);
    },
    lower(code, { index }) {
      const [success, failure] = [code.answerLabel("success"), code.answerLabel("failure")];
      code.test(OP.TICK, success, failure, index).target = instant ? failure : code.answerLabel("running");
    },
    exit: (code, { index }, outcome) => void code.emit(OP.EXIT, index, OUTCOMES.indexOf(outcome)),
    admits: (code, { index }) => new Condition((_code, ifTrue, ifFalse) => code.test(OP.ASK, ifTrue, ifFalse, index)),
  };
}
