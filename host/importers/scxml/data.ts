import { nameInExpression } from "../../../schemas/expression/tokens.ts";
import type { BehaviourNode, Variable } from "../../../schemas/formats/behaviour-types.ts";
import type { NodeMaker } from "../node-maker.ts";
import { quoted } from "../reading/place.ts";
import type { Xml } from "../reading/xml.ts";
import {
  type Assignment,
  constantOf,
  type Literal,
  namesIn,
  orElse,
  parseValue,
  Untranslatable,
} from "../scripts/syntax.ts";
import { type ScriptType, Translator, typeOfLiteral } from "../scripts/translate.ts";
import { Typing } from "../scripts/typing.ts";
import { assignmentsOf } from "./assignments.ts";
import type { Chart } from "./chart.ts";
import { EventData, payloadOf } from "./event-data.ts";

/** A chart's variables. */
export class Data {
  readonly variables = new Map<string, Variable & { type: ScriptType; default?: Literal }>();
  readonly translator: Translator;
  readonly events: EventData;
  private readonly typing = new Typing();
  private readonly assigned = new Set<string>();

  constructor(private readonly chart: Chart) {
    this.translator = new Translator({
      typeOf: (name) => this.variables.get(name)?.type,
      hasState: (id) => chart.states.has(id),
      builtIn: (name) => (/^_event\b/.test(name) ? this.eventPart(name) : undefined),
    });
    this.typing.holds("_event.name", "text");
    for (const element of chart.elements)
      orElse(
        () => this.learnFrom(element),
        () => {},
      );
    this.events = new EventData(chart, this.typing);
    for (const element of chart.elements) {
      const isScript = element.tag === "script";
      if (element.tag === "data" || (isScript && chart.parentOf(element) === chart.root)) this.declare(element);
      else if (isScript)
        for (const { variable } of orElse(
          () => assignmentsOf(element).flat(),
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

  /** An object is worked out whole before any of its fields changes, so a value that reads an earlier field is kept first. */
  assign(fields: Assignment[], make: NodeMaker): BehaviourNode[] {
    const kept: BehaviourNode[] = [];
    const sets = fields.map(({ variable, value }, index) => {
      const set = this.translator.assignment({ variable, value }, make);
      const read = namesIn(value);
      if (!fields.slice(0, index).some((earlier) => read.includes(earlier.variable))) return set;
      const name = `_next.${variable}`;
      const note = `What ${variable} is about to become.`;
      this.variables.set(name, { type: this.translator.value(value).type, note });
      kept.push({ ...set, params: { ...set.params, variable: name } });
      return make.set(variable, nameInExpression(name));
    });
    return [...kept, ...sets];
  }

  private eventPart(name: string): { text: string; type: ScriptType } {
    if (this.variables.has("event")) throw new Untranslatable('the variable "event" hides the event. Rename it');
    return this.events.read(name);
  }

  private learnFrom(element: Xml): void {
    const condition = element.text("cond");
    if (condition) this.typing.learnFromCondition(parseValue(condition));
    if (element.tag === "send")
      for (const { variable, value } of payloadOf(element)) this.typing.learnFromAssignment(variable, value);
    if (!["data", "assign", "script"].includes(element.tag)) return;
    for (const { variable, value } of assignmentsOf(element).flat()) {
      this.typing.learnFromAssignment(variable, value);
      if (element.tag !== "data") this.assigned.add(variable);
    }
  }

  private add(name: string): void {
    if (!this.variables.has(name)) this.variables.set(name, { type: this.typing.typeOf(name) ?? "number" });
  }

  private declare(element: Xml): void {
    const id = element.tag === "data" ? element.text("id") || element.refuse('<data> needs an "id".') : undefined;
    const leaveOut = (what: string, cause: string): Assignment[][] => {
      this.chart.warn(element, `${what} cannot be carried over: ${cause}.`);
      return [];
    };
    const what = id === undefined ? `The script ${quoted(element.content)}` : `The first value of "${id}"`;
    const assignments = orElse(
      () => assignmentsOf(element),
      (cause) => leaveOut(what, cause),
    );
    if (id !== undefined && assignments.length === 0) this.add(id);
    for (const fields of assignments) {
      const values = fields.map(({ value }) => constantOf(value, (name) => this.variables.get(name)?.default));
      for (const [index, { variable }] of fields.entries()) {
        const first = values[index];
        if (first !== undefined) this.variables.set(variable, { type: typeOfLiteral(first), default: first });
        else {
          this.add(variable);
          leaveOut(`The first value of "${variable}"`, "it is not a plain number, text, true or false");
        }
      }
    }
  }
}
