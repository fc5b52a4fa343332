import type { AnyNode } from "acorn";
import type { Variable } from "../../../schemas/formats/behaviour-types.ts";
import { numberIn } from "../reading/entry.ts";
import { quoted } from "../reading/place.ts";
import type { Xml } from "../reading/xml.ts";
import {
  type Assignment,
  constantOf,
  type Literal,
  orElse,
  parseAssignments,
  parseValue,
  pathOf,
  Untranslatable,
} from "../scripts/syntax.ts";
import { type ScriptType, Translator, typeOfLiteral } from "../scripts/translate.ts";
import { Typing } from "../scripts/typing.ts";
import type { Chart } from "./chart.ts";

/** The `expr` of <data> or <assign>, or else its content, which is JSON or plain text. */
function scriptOf(element: Xml): string | undefined {
  const { content, children } = element;
  if (children.length > 0) throw new Untranslatable("its value is XML");
  if (element.text("src")) throw new Untranslatable("its value is in another file");
  const isJson = /^([[{"]|(true|false)$)/.test(content) || numberIn(content) !== undefined;
  return (
    element.text("expr") || (isJson ? content : content && JSON.stringify(content.replace(/\s+/g, " "))) || undefined
  );
}

/** An object or a list becomes a variable for each of its fields. */
function spread({ variable, value }: Assignment): Assignment[] {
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

/** Of <data>, <assign> or <script>. */
export function assignmentsOf(element: Xml): Assignment[] {
  if (element.tag === "script") {
    if (element.text("src")) throw new Untranslatable("imported code is never run");
    return parseAssignments(element.content).flatMap(spread);
  }
  const variable = element.text("id") ?? pathOf(parseValue(element.text("location") ?? element.text("name") ?? ""));
  if (variable === undefined) throw new Untranslatable("it assigns to something other than a variable");
  const script = scriptOf(element);
  return script === undefined ? [] : spread({ variable, value: parseValue(script) });
}

/** A chart's variables. */
export class Data {
  readonly variables = new Map<string, Variable & { type: ScriptType; default?: Literal }>();
  readonly translator: Translator;
  private readonly typing = new Typing();
  private readonly assigned = new Set<string>();

  constructor(private readonly chart: Chart) {
    this.translator = new Translator({
      typeOf: (name) => this.variables.get(name)?.type,
      hasState: (id) => chart.states.has(id),
    });
    for (const element of chart.elements)
      orElse(
        () => this.learnFrom(element),
        () => {},
      );
    for (const element of chart.elements) {
      const isScript = element.tag === "script";
      if (element.tag === "data" || (isScript && chart.parentOf(element) === chart.root)) this.declare(element);
      else if (isScript)
        for (const { variable } of orElse(
          () => assignmentsOf(element),
          () => [],
        ))
          this.add(variable);
    }
    if (chart.root.text("binding") === "late") {
      chart.warn(chart.root, "Late binding is not carried over: every variable has its first value from the start.");
    }
  }

  /** The value of a script that can never change. */
  constant(script: string): Literal | undefined {
    const known = (name: string) => (this.assigned.has(name) ? undefined : this.variables.get(name)?.default);
    return constantOf(parseValue(script), known);
  }

  /** A variable of the importer's own, false at first. */
  flag(wanted: string, note: string): string {
    if (this.variables.has(wanted)) return this.flag(`${wanted}_`, note);
    this.variables.set(wanted, { type: "boolean", default: false, note });
    return wanted;
  }

  private learnFrom(element: Xml): void {
    const condition = element.text("cond");
    if (condition) this.typing.learnFromCondition(parseValue(condition));
    if (!["data", "assign", "script"].includes(element.tag)) return;
    for (const { variable, value } of assignmentsOf(element)) {
      this.typing.learnFromAssignment(variable, value);
      if (element.tag !== "data") this.assigned.add(variable);
    }
  }

  private add(name: string): void {
    if (!this.variables.has(name)) this.variables.set(name, { type: this.typing.typeOf(name) ?? "number" });
  }

  private declare(element: Xml): void {
    const id = element.tag === "data" ? element.text("id") || element.refuse('<data> needs an "id".') : undefined;
    const leaveOut = (what: string, cause: string): Assignment[] => {
      this.chart.warn(element, `${what} cannot be carried over: ${cause}.`);
      return [];
    };
    const what = id === undefined ? `The script ${quoted(element.content)}` : `The first value of "${id}"`;
    const assignments = orElse(
      () => assignmentsOf(element),
      (cause) => leaveOut(what, cause),
    );
    if (id !== undefined && assignments.length === 0) this.add(id);
    for (const { variable, value } of assignments) {
      const first = constantOf(value, (name) => this.variables.get(name)?.default);
      if (first !== undefined) this.variables.set(variable, { type: typeOfLiteral(first), default: first });
      else {
        this.add(variable);
        leaveOut(`The first value of "${variable}"`, "it is not a plain number, text, true or false");
      }
    }
  }
}
