import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { numberIn } from "../reading/entry.ts";
import { quoted } from "../reading/place.ts";
import type { Xml } from "../reading/xml.ts";
import { orElse, parseValue, Untranslatable } from "../scripts/syntax.ts";
import { assignmentsOf } from "./assignments.ts";
import type { Chart } from "./chart.ts";
import type { Data } from "./data.ts";

const SECONDS_IN = new Map(Object.entries({ ms: 0.001, s: 1, m: 60, h: 3600, d: 86_400 }));

function secondsOf(delay: string): number {
  const [, amount = "", unit = "ms"] = /^([\d.]+)\s*([a-z]+)?$/.exec(delay.trim()) ?? [];
  const seconds = (numberIn(amount) ?? NaN) * (SECONDS_IN.get(unit) ?? NaN);
  if (Number.isFinite(seconds)) return Number(seconds.toPrecision(12));
  throw new Untranslatable(`${quoted(delay)} is not a time, such as "2s" or "500ms"`);
}

/** SCXML's executable content, and its conditions. */
export class Actions {
  constructor(
    private readonly chart: Chart,
    private readonly data: Data,
  ) {}

  inside(holder: Xml | undefined): BehaviourNode[] {
    return holder ? this.chart.childrenOf(holder).flatMap((element) => this.action(element)) : [];
  }

  /** As in SCXML, a condition that cannot be worked out is false. */
  condition(element: Xml): { when?: string; note?: string } {
    const script = element.text("cond");
    if (!script?.trim()) return {};
    return orElse(
      () => ({ when: this.data.translator.condition(parseValue(script)) }),
      (cause): { when: string; note?: string } => {
        this.chart.warn(
          element,
          `The condition ${quoted(script)} cannot be carried over, and counts as false: ${cause}.`,
        );
        return { when: "false", note: `Not imported: ${script}` };
      },
    );
  }

  private action(element: Xml): BehaviourNode[] {
    if (element.tag === "log") {
      this.chart.warn(element, "<log> is left out. The debugger's timeline shows what happened.");
      return [];
    }
    return orElse(
      () => this.translate(element),
      (cause) => {
        this.chart.warn(element, `<${element.tag}> cannot be carried over: ${cause}.`);
        const original = [...Array.from(element.attributes, ([name, value]) => `${name}="${value}"`), element.content];
        return [this.chart.maker(element).placeholder(element.tag, original.join(" ").trim())];
      },
    );
  }

  private translate(element: Xml): BehaviourNode[] {
    const make = this.chart.maker(element);
    switch (element.tag) {
      case "raise":
        return [
          make.node("raise", { event: this.fixed(element, "event") || element.refuse('<raise> needs an "event".') }),
        ];
      case "send":
        return [this.send(element)];
      case "if":
        return [this.branches(element)];
      case "assign":
      case "script": {
        const assignments = assignmentsOf(element);
        if (element.tag === "assign" && assignments.length === 0) throw new Untranslatable("it has no value");
        return assignments.flatMap((fields) => this.data.assign(fields, make));
      }
      case "cancel":
        return this.cancel(element);
      case "foreach":
        throw new Untranslatable("a list is imported as a variable for each item");
      default:
        throw new Untranslatable("it is not an action of SCXML");
    }
  }

  /** An attribute, which SCXML also lets be given as a script under the name with "expr" added. */
  private fixed(element: Xml, name: string): string | undefined {
    const script = element.text(`${name}expr`);
    if (script === undefined) return element.text(name)?.trim();
    const value = this.data.constant(script);
    if (value === undefined) throw new Untranslatable(`its ${name} is worked out while it runs`);
    return String(value);
  }

  private send(element: Xml): BehaviourNode {
    const [event, target, type, delay] = ["event", "target", "type", "delay"].map((name) => this.fixed(element, name));
    if (!event) throw new Untranslatable("it names no event");
    if (type && !/^scxml$|#SCXMLEventProcessor$/.test(type)) throw new Untranslatable(`it is of type ${quoted(type)}`);
    if (target && target !== "#_internal") throw new Untranslatable(`it goes outside the chart, to ${quoted(target)}`);
    const seconds = delay ? secondsOf(delay) : 0;
    const make = this.chart.maker(element);
    const isRaised = target && seconds === 0;
    const fields = orElse(
      () => {
        const params = this.data.events.paramsOf(element, this.data.translator);
        if (isRaised && Object.keys(params).length > 0) throw new Untranslatable("a raised event has only its name");
        return params;
      },
      (cause) => {
        this.chart.warn(element, `"${event}" is sent without its data: ${cause}.`);
        return {};
      },
    );
    if (element.text("idlocation")) this.chart.warn(element, `"${event}" gets no id, as Sortie's events have none.`);
    return isRaised ? make.node("raise", { event }) : make.node("send", { event, delay: seconds, ...fields });
  }

  /** Sortie cancels events by their name, and SCXML by the id of their <send>. */
  private cancel(element: Xml): BehaviourNode[] {
    const id = this.fixed(element, "sendid");
    const sends = this.chart.elements.filter(({ tag }) => tag === "send");
    const nameOf = (send: Xml) =>
      orElse(
        () => this.fixed(send, "event"),
        () => undefined,
      );
    const events = new Set(sends.filter((send) => id && send.text("id") === id).flatMap((send) => nameOf(send) ?? []));
    if (events.size === 0) throw new Untranslatable("no <send> has its id");
    const other = sends.find((send) => send.text("id") !== id && events.has(nameOf(send) ?? ""));
    if (other) throw new Untranslatable(`it would also cancel the event of that name from line ${other.place.line}`);
    return Array.from(events, (event) => this.chart.maker(element).node("cancel", { event }));
  }

  private branches(element: Xml): BehaviourNode {
    const make = this.chart.maker(element);
    const test = (at: Xml): BehaviourNode[] => {
      const { when = "false", note } = this.condition(at);
      return [{ ...make.condition(when), note }];
    };
    const branches = [test(element)];
    for (const child of this.chart.childrenOf(element)) {
      if (child.tag === "elseif") branches.push(test(child));
      else if (child.tag === "else") branches.push([]);
      else branches.at(-1)?.push(...this.action(child));
    }
    // Actions never fail, so that an <if> inside another does not send that one on to its next branch.
    if (!element.first("else")) branches.push([]);
    const children = branches.map((nodes) => make.inOrder(nodes));
    return { ...make.node("selector", undefined, children), name: "If" };
  }
}
