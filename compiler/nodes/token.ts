import { LoadError } from "../../schemas/program/program.ts";
import { Condition, type Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Element, Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { decorator, tickChild } from "./decorators.ts";

const params = {
  name: {
    type: "name",
    label: "Name",
    description: "Tokens of one name share a queue.",
    suggestion: "attack",
    provides: "token",
  },
  capacity: { type: "number", label: "At a time", min: 1, whole: true, default: 1 },
  scope: { type: "choice", label: "Shared with", choices: ["team", "world"], default: "team" },
  per: {
    type: "entity",
    label: "For each",
    description: "A queue of its own for this entity, such as the target.",
    default: null,
  },
  waits: { type: "boolean", label: "Waits", description: "Queues for its turn, rather than fail.", default: false },
  rest: {
    type: "number",
    label: "Rest",
    description: "How long its place stays taken afterwards.",
    unit: "s",
    min: 0,
    default: 0,
  },
} as const;

type TokenNode = Node<typeof params, "capacity" | "per" | "rest">;

/** An explanation names so many of those who hold the places. */
const HOLDERS_NAMED = [1, 2, 3, 4];

function explainTaken(code: Builder, node: TokenNode, per: Value, capacity: Value): void {
  code.forExplanation(() => {
    const holders = HOLDERS_NAMED.map((position) => code.keep(code.apply("queue holder", [node.index, per, position])));
    code.explain(node, "places taken", capacity, ...holders);
  });
}

function mayJoin(code: Builder, node: TokenNode, per: Value, capacity: Value): Condition {
  const hasRoom = code.apply("queue length", [node.index, per]).isUnder(capacity);
  return node.params.waits.isTrue.or(hasRoom).or(
    Condition.after(() => {
      explainTaken(code, node, per, capacity);
      return Condition.of(false);
    }),
  );
}

export const token = defineRule({
  ...decorator,
  type: "token",
  label: "Take turns",
  icon: "ticket",
  description: "Lets only so many agents run its child at a time. The others fail, or wait for their turn.",
  params,
  memory: { capacity: "number", per: "entity", rest: "number", hadTurn: "boolean" },
  lookAhead: "gate",
  caption: ({ name, capacity }) => `${name}: ${capacity} at a time`,
  prepare(node) {
    const { name, scope } = node.params;
    node.token = { name, scope };
    for (let above: Element | undefined = node.holder; above; above = above.holder) {
      if (above.kind === "node" && above.rule === node.rule && above.params.name === name)
        throw new LoadError(node.behaviour, node.id, `The token "${name}" is inside another of its name.`);
    }
  },
  admits: (code, node) =>
    Condition.after(() => mayJoin(code, node, code.keep(node.params.per), code.keep(node.params.capacity))),
  enter(code, node) {
    const { memory, params, index } = node;
    for (const name of ["capacity", "per", "rest"] as const) code.set(memory[name], params[name]);
    code.set(memory.hadTurn, 0);
    code.if(mayJoin(code, node, memory.per, memory.capacity).not, () => code.answer("failure"));
    code.do("take place", index, memory.per);
  },
  lower(code, node) {
    const { hadTurn, capacity, per } = node.memory;
    code.if(hadTurn.is(0).and(code.apply("has turn", [node.index, capacity]).is(0)), () => {
      explainTaken(code, node, per, capacity);
      code.answer("running");
    });
    code.set(hadTurn, 1);
    tickChild(code, node);
  },
  exit: (code, { index, memory }) => code.do("give up place", index, memory.hadTurn.isTrue.choose(memory.rest, 0)),
});
