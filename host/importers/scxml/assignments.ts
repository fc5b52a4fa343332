import type { AnyNode } from "acorn";
import { numberIn } from "../reading/entry.ts";
import type { Xml } from "../reading/xml.ts";
import { type Assignment, parseAssignments, parseValue, pathOf, Untranslatable } from "../scripts/syntax.ts";

/** The `expr` of <data>, <assign> or <content>, or else its content, which is JSON or plain text. */
export function scriptOf(element: Xml): string | undefined {
  const { content, children } = element;
  if (children.length > 0) throw new Untranslatable("its value is XML");
  if (element.text("src")) throw new Untranslatable("its value is in another file");
  const isJson = /^([[{"]|(true|false)$)/.test(content) || numberIn(content) !== undefined;
  return (
    element.text("expr") || (isJson ? content : content && JSON.stringify(content.replace(/\s+/g, " "))) || undefined
  );
}

/** An object or a list becomes a variable for each of its fields. */
export function spread({ variable, value }: Assignment): Assignment[] {
  const field = (key: unknown, held: AnyNode) => spread({ variable: `${variable}.${key}`, value: held });
  if (value.type === "ArrayExpression" && value.elements.length > 0) {
    return value.elements.flatMap((item, index) => (item ? field(index, item) : []));
  }
  if (value.type !== "ObjectExpression" || value.properties.length === 0) return [{ variable, value }];
  return value.properties.flatMap((property) => {
    if (property.type !== "Property" || property.computed) throw new Untranslatable("its fields are computed");
    return field(property.key.type === "Literal" ? property.key.value : pathOf(property.key), property.value);
  });
}

/** Of <data>, <assign> or <script>: for each statement, the assignments that it makes all at once. */
export function assignmentsOf(element: Xml): Assignment[][] {
  if (element.tag === "script") {
    if (element.text("src")) throw new Untranslatable("imported code is never run");
    return parseAssignments(element.content).map(spread);
  }
  const variable = element.text("id") ?? pathOf(parseValue(element.text("location") ?? element.text("name") ?? ""));
  if (variable === undefined) throw new Untranslatable("it assigns to something other than a variable");
  const script = scriptOf(element);
  return script === undefined ? [] : [spread({ variable, value: parseValue(script) })];
}
