// Version 4's scripts, which differ little from JavaScript.
import type { AnyNode, BinaryExpression } from "acorn";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { constantOf, type Literal, parseAssignments, parseValue, rewritten } from "../scripts/syntax.ts";
import { Translator } from "../scripts/translate.ts";
import type { Typing } from "../scripts/typing.ts";
import { isInCapitals } from "../trees/forest.ts";
import type { Tree } from "../trees/tree.ts";
import type { Use } from "../trees/use.ts";
import { JOIN, withJoinsWorkedOut } from "./joins.ts";

/** A key written with @ is the outermost tree's. Inside a subtree it keeps its @, apart from that tree's own of the name. */
export function variableFor(tree: Tree, key: string): string {
  return tree.isOutermost ? key.replace(/^@/, "") : key;
}

/** A key gets a prefix, as JavaScript has no @ and reserves some words. */
function asJavaScript(script: string): string {
  return script.replace(/'[^']*'|"[^"]*"|:=|\.\.|\d\w*|@?[A-Za-z_]\w*/g, (token) => {
    if (token === ":=") return "=";
    if (token === "..") return ` ${JOIN} `;
    if (/^(['"\d]|(true|false)$)/.test(token)) return token;
    return token.startsWith("@") ? `root_${token.slice(1)}` : `this_${token}`;
  });
}

function variableIn(tree: Tree, prefixed: string): string {
  return variableFor(
    tree,
    prefixed.replace(/^(this|root)_/, (prefix) => (prefix === "root_" ? "@" : "")),
  );
}

function isComparison(node: AnyNode): node is BinaryExpression & { operator: "<" | "<=" | ">" | ">=" } {
  return node.type === "BinaryExpression" && /^[<>]=?$/.test(node.operator);
}

/** Gives the keys their names back. */
function withKeys({ forest, tree }: Use, script: AnyNode): AnyNode {
  return rewritten(script, (node) => {
    if (node.type === "Identifier") {
      const name = variableIn(tree, node.name);
      if (node.name.startsWith("root_")) forest.isVariable(name);
      return { ...node, name };
    }
    // 1 < n < 3 makes both comparisons.
    if (isComparison(node) && isComparison(node.left) && node.left.start === node.start) {
      const second = { ...node, left: node.left.right };
      return { type: "LogicalExpression", operator: "&&", left: node.left, right: second } as AnyNode;
    }
    // In STATE == IDLE or MODE == 'fast', nobody would compare two constants.
    if (node.type === "BinaryExpression" && /^[=!]=$/.test(node.operator) && node.left.type === "Identifier") {
      const { left, right } = node;
      if (right.type === "Literal" || (right.type === "Identifier" && isInCapitals(right.name)))
        forest.isVariable(left.name);
    }
    return node;
  });
}

/** For the rehearsal, in which every name counts as a variable. */
function typingFor({ forest, tree }: Use): Typing {
  return forest.typing.within((name) => tree.keyOf(tree.use(name)));
}

function translatorFor(use: Use): Translator {
  const { forest, tree } = use;
  const warnOnce = (name: string, message: string) => {
    if (!tree.doubted.has(name)) use.warn(`Nothing in the source sets ${name}, so ${message}.`);
    tree.doubted.add(name);
  };
  return new Translator({
    typeOf(name) {
      if (forest.mayBeConstant(name))
        warnOnce(name, "it is a variable. If it is a constant of your game's, give it its value");
      return forest.typeOf(tree.keyOf(tree.use(name)));
    },
    constant(name) {
      if (!forest.isConstant(tree, name)) return undefined;
      if (!forest.typing.isSettled(tree.keyOf(name)))
        warnOnce(name, `it is taken for an enumeration, and becomes the text '${name}'`);
      return name;
    },
  });
}

export function conditionOf(use: Use, script: string): { holds: string; fails: string } {
  const node = withJoinsWorkedOut(use, withKeys(use, parseValue(asJavaScript(script))), new Map());
  if (use.forest.isRehearsing) {
    typingFor(use).learnFromCondition(node);
    return { holds: "true", fails: "false" };
  }
  const translator = translatorFor(use);
  return { holds: translator.condition(node), fails: translator.opposite(node) };
}

export function actionsOf(use: Use, script: string): BehaviourNode[] {
  const { forest, tree, make } = use;
  /** What the script's earlier statements have made certain. */
  const known = new Map<string, Literal | undefined>();
  return parseAssignments(asJavaScript(script)).flatMap((assignment) => {
    const variable = variableIn(tree, assignment.variable);
    const value = withJoinsWorkedOut(use, withKeys(use, assignment.value), known, variable);
    known.set(
      variable,
      constantOf(value, (name) => known.get(name)),
    );
    if (!forest.isRehearsing) return translatorFor(use).assignment({ variable, value }, make);
    forest.stores(tree, variable);
    typingFor(use).learnFromAssignment(variable, value);
    return [];
  });
}
