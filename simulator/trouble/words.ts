import type { Element, Node } from "../../compiler/core/elements.ts";
import { valueInWords } from "../../schemas/catalogue/captions.ts";
import { isExpression } from "../../schemas/formats/values.ts";

export const named = ({ name }: { name: string }): string => `“${name}”`;

export const listed = (words: readonly string[]): string => new Intl.ListFormat("en-GB").format(words);

export function amount(value: number, unit?: string): string {
  return valueInWords(Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1)), unit);
}

/** The expression that a parameter is given, unless that is a literal. */
export function expressionOf({ written }: Node, param: string): string | undefined {
  const given = written.params?.[param];
  return isExpression(given) ? given.expr : undefined;
}

/** A node cannot tell where a parameter came from, so "its target is nobody" gets the expression here. */
export function namingTarget(element: Element, cause: string): string {
  return cause.replace(/^its (\w+) (?=is nobody)/, (start, param: string) => {
    const expression = element.kind === "node" && expressionOf(element, param);
    return expression ? `its ${param}, ${expression}, ` : start;
  });
}
