// Stand-ins that are written in the behaviour language, and so are compiled into the program that the preview runs.
import { getOwn } from "../../common/records.ts";
import { Condition, Value } from "../../compiler/code/values.ts";
import type { Builder } from "../../compiler/core/builder.ts";
import type { Node, Transition, Variable } from "../../compiler/core/elements.ts";
import { emptyEvent } from "../../compiler/core/event-data.ts";
import { type Names, Translator } from "../../compiler/core/expressions.ts";
import type { FunctionRule } from "../../compiler/core/functions.ts";
import type { NodeRule, SenseRule } from "../../compiler/core/rule.ts";
import { subtree } from "../../compiler/nodes/containers.ts";
import type { FunctionDefinition, SenseDefinition } from "../../runtime/index.ts";
import { specOfOwnNode, specOfOwnSense, specOfQuery } from "../../schemas/catalogue/own-nodes.ts";
import { ExpressionError } from "../../schemas/expression/syntax.ts";
import { type Expectation, typeExpression } from "../../schemas/expression/types.ts";
import type { OwnNode, OwnQuery, OwnSense } from "../../schemas/formats/catalogue.ts";
import { emptyValue } from "../../schemas/formats/values.ts";
import { LoadError } from "../../schemas/program/program.ts";

/** The stand-ins that are being translated, the outermost first. */
const open: string[] = [];

function translate(name: string, source: string, expected: Expectation, names: Names, owner: Node | Transition): Value {
  const { code } = names.inventory;
  const refuse = (reason: string) => new LoadError(owner.behaviour, undefined, reason);
  if (open.includes(name)) throw refuse(`These stand-ins go round in a circle: ${[...open, name].join(" → ")}.`);
  open.push(name);
  try {
    return new Translator(code, names, typeExpression(source, names.scope, expected), owner, emptyEvent(code)).value(
      expected.type,
    );
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    throw refuse(`The preview cannot play "${name}" here. In its stand-in, "${source}": ${error.message}`);
  } finally {
    open.pop();
  }
}

/** With no stand-in it stays at its default. */
export function playedSense(name: string, sense: OwnSense): SenseDefinition<unknown> & SenseRule {
  const { type, standIn, default: usual = emptyValue(type) } = sense;
  const [x = 0, y = 0, z = 0] = Array.isArray(usual) ? usual.map(Number) : [];
  const answer = Array.isArray(usual) ? { x, y, z } : (usual ?? 0);
  return {
    ...specOfOwnSense(sense),
    read: () => answer,
    play:
      standIn &&
      ((unit) => translate(name, standIn.expr, { type, pure: false }, unit, unit.inventory.elements[0] as Node)),
  };
}

/** With no stand-in it gives the empty value. */
export function playedQuery(name: string, query: OwnQuery): FunctionDefinition {
  const { params = {}, result, standIn } = query;
  const lower: FunctionRule["lower"] = (code, args, outer, owner) => {
    const given = Object.entries(params).map(([key, about], at) => {
      return [key, Object.assign(code.register(args[at]!.width), { about }) as Variable] as const;
    });
    const names: Names = {
      inventory: outer.inventory,
      states: outer.states,
      scope: {
        ...outer.scope,
        variables: new Map([
          ...outer.scope.variables,
          ...given.map(([key, { about }]) => [key, { ...about, isSense: true }] as const),
        ]),
      },
      variable: (key) => new Map(given).get(key) ?? outer.variable(key),
    };
    const answer = translate(`${name}()`, standIn!.expr, { type: result, pure: true }, names, owner);
    return new Value(() => {
      for (const [at, [, place]] of given.entries()) code.set(place, args[at]!);
      return answer.load(code);
    }, answer.width);
  };
  const apply: FunctionDefinition["apply"] = (values, at) => void values.fill(0, at, at + 3);
  return { ...specOfQuery(name, query), apply, ...(standIn && { lower }) };
}

/** What a tree would answer, with no need to run it. That is exact for conditions, and the nodes that combine them. */
function truthOf(code: Builder, node: Node): Condition {
  const parts = () => node.children.map((child) => truthOf(code, child));
  switch (node.spec.lookAhead) {
    case "sequence":
      return Condition.all(parts());
    case "selector":
      return Condition.any(parts());
    case "inverted":
      return parts()[0]?.not ?? Condition.of(false);
    default:
      return code.isReady(node);
  }
}

/** It runs the behaviour as a subtree, whose inputs are its parameters. */
export function playedNode(own: OwnNode, behaviour: string): NodeRule {
  const spec = specOfOwnNode(own);
  const isCondition = own.kind === "condition";
  return {
    ...spec,
    enter: subtree.enter,
    exit: subtree.exit,
    opens(source) {
      const inputs = Object.entries(spec.params).flatMap(([name, { type, default: usual }]) => {
        const value = getOwn(source.params, name) ?? usual;
        return value === undefined ? [] : [[name, type === "variable" ? { expr: value } : value]];
      });
      return { id: source.id, type: "subtree", params: { ...Object.fromEntries(inputs), behaviour } };
    },
    admits: (code, node) => subtree.admits!(code, node).and(truthOf(code, node.child)),
    lower(code, node) {
      if (!isCondition) return subtree.lower(code, node);
      code.tickBackground(node.background);
      code.if(code.tick(node.child).is("success"), () => code.answer("success"));
      code.answer("failure");
    },
  };
}
