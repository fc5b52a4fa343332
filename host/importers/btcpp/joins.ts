// Sortie cannot join texts while it runs. So a join is worked out on import, for each value that its parts can have.
import type { AnyNode, BinaryExpression } from "acorn";
import { quoted } from "../reading/place.ts";
import { constantOf, type Literal, orElse, rewritten, Untranslatable } from "../scripts/syntax.ts";
import type { Use } from "../trees/use.ts";

/** The operator of JavaScript that stands for "..". */
export const JOIN = ">>>";

const MOST_CASES = 16;

const text = (value: string) => ({ type: "Literal", value }) as AnyNode;

/** `known` are the variables whose values are certain. `target` is the one that gets the result. */
export function withJoinsWorkedOut(
  use: Use,
  script: AnyNode,
  known: ReadonlyMap<string, Literal | undefined>,
  target?: string,
): AnyNode {
  const { forest, tree } = use;
  const uncertain = new Map<string, string[]>();
  let count = 0;

  function isText(node: AnyNode): boolean {
    if (node.type === "ConditionalExpression") return isText(node.consequent);
    if (node.type === "Identifier") return forest.typing.typeOf(tree.keyOf(node.name)) === "text";
    return node.type === "Literal" && typeof node.value === "string";
  }

  /** A choice among what `then` makes of each text that `part` can be. */
  function forEachText(part: AnyNode, then: (value: string) => AnyNode): AnyNode {
    const value = constantOf(part, (name) => known.get(name));
    if (typeof value === "string" || Number.isInteger(value)) return then(String(value));
    if (part.type === "ConditionalExpression") {
      const [consequent, alternate] = [forEachText(part.consequent, then), forEachText(part.alternate, then)];
      return { ...part, consequent, alternate } as AnyNode;
    }
    const isListed = part.type === "Identifier" && part.name !== target && isText(part);
    const texts = isListed ? forest.typing.textsOf(tree.keyOf(part.name)) : [];
    count += texts.length;
    if (!isListed || texts.length === 0 || count > MOST_CASES) {
      throw new Untranslatable("Sortie cannot join texts while it runs");
    }
    uncertain.set(part.name, texts);
    return texts.reduceRight((alternate: AnyNode, each) => {
      const test = { type: "BinaryExpression", operator: "==", left: part, right: text(each) };
      return { type: "ConditionalExpression", test, consequent: then(each), alternate } as AnyNode;
    }, then(""));
  }

  function joined({ left, right }: BinaryExpression): AnyNode {
    const work = () => forEachText(left, (first) => forEachText(right, (second) => text(first + second)));
    // A rehearsal may not have come to the texts yet.
    return forest.isRehearsing ? orElse(work, () => text("")) : work();
  }

  const result = rewritten(script, (node) => {
    if (node.type !== "BinaryExpression") return node;
    return node.operator === JOIN || (node.operator === "+" && isText(node.left) && isText(node.right))
      ? joined(node)
      : node;
  });
  for (const [name, texts] of uncertain) {
    use.warn(
      `Sortie cannot join texts while it runs, so ${name} counts as empty here unless it is ${texts.map((each) => quoted(each)).join(" or ")}.`,
    );
  }
  return result;
}
