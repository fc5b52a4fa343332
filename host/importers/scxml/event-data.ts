// SCXML's events carry any data, and Sortie's have a few fields. This finds a field for each item that the chart reads.
import type { Xml } from "../reading/xml.ts";
import { type Assignment, namesIn, orElse, parseValue, Untranslatable } from "../scripts/syntax.ts";
import type { ScriptType, Translator } from "../scripts/translate.ts";
import type { Typing } from "../scripts/typing.ts";
import { assignmentsOf, scriptOf, spread } from "./assignments.ts";
import { type Chart, eventsOf, wordsIn } from "./chart.ts";

const DATA = "_event.data";

/** A truth value travels as 1 or 0. */
const FIELDS: Record<ScriptType, string[]> = {
  number: ["amount", "place.x", "place.y"],
  boolean: ["amount", "place.x", "place.y"],
  text: ["text"],
  entity: ["subject"],
};
const USUAL_TYPES = new Map<string, ScriptType>([
  ["text", "text"],
  ["subject", "entity"],
  ["sender", "entity"],
]);

interface Item {
  /** Where it is first read. */
  at: Xml;
  /** The events that are known to bring it. */
  events: Set<string>;
  isSent: boolean;
  type: ScriptType;
  field?: string;
}

/** What a <send> gives, as assignments to the parts of `_event.data`. */
export function payloadOf(send: Xml): Assignment[] {
  const part = (variable: string, script = "") => spread({ variable, value: parseValue(script) });
  return [
    ...wordsIn(send.text("namelist")).flatMap((name) => part(`${DATA}.${name}`, name)),
    ...send
      .all("param")
      .flatMap((each) => part(`${DATA}.${each.text("name")}`, each.text("expr") ?? each.text("location"))),
    ...send.all("content").flatMap((content) => part(DATA, scriptOf(content) ?? "''")),
  ];
}

function namesReadBy(element: Xml): string[] {
  const condition = element.text("cond");
  const values = () => {
    if (condition) return [parseValue(condition)];
    if (element.tag === "send") return payloadOf(element).map(({ value }) => value);
    return ["assign", "script"].includes(element.tag)
      ? assignmentsOf(element).flatMap((all) => all.map(({ value }) => value))
      : [];
  };
  return orElse(values, () => []).flatMap(namesIn);
}

function mayComeTogether(a: Item, b: Item): boolean {
  const covers = (pattern: string, name: string) => pattern === "*" || `${name}.`.startsWith(`${pattern}.`);
  const isUnknown = a.events.size === 0 || b.events.size === 0;
  return (
    isUnknown || [...a.events].some((one) => [...b.events].some((other) => covers(one, other) || covers(other, one)))
  );
}

export class EventData {
  /** By their names in scripts, such as `_event.data.damage`. */
  private readonly items = new Map<string, Item>();

  constructor(
    private readonly chart: Chart,
    typing: Typing,
  ) {
    for (const element of chart.elements) this.noteReads(element);
    for (const send of chart.elements.filter(({ tag }) => tag === "send")) {
      for (const { variable } of orElse(
        () => payloadOf(send),
        () => [],
      )) {
        const item = this.items.get(variable);
        if (item) item.isSent = true;
        item?.events.add(send.text("event") ?? "*");
      }
    }
    for (const [name, item] of this.items) {
      const usual = USUAL_TYPES.get(name.slice(DATA.length + 1));
      // A bare test says nothing of the type: any value can be tested.
      if (usual && !typing.isSettled(name)) typing.holds(name, usual);
      item.type = (typing.isSettled(name) && typing.typeOf(name)) || "number";
    }
    this.chooseFields();
  }

  /** Says which field holds what, where the names differ. */
  get note(): string | undefined {
    const moved = [...this.items].filter(([name, { field }]) => field && name !== `${DATA}.${field}`);
    return moved.map(([name, { field }]) => `${name} is event.${field}.`).join("\n") || undefined;
  }

  /** A part of `_event` as an expression. */
  read(name: string): { text: string; type: ScriptType } {
    if (name === "_event.name") return { text: "event.name", type: "text" };
    const item = this.items.get(name);
    if (!item) throw new Untranslatable("of _event, Sortie has only the name and the items of the data");
    if (!item.field) throw new Untranslatable(`no field of Sortie's events is free to hold ${name}`);
    return { text: item.type === "boolean" ? `(event.${item.field} != 0)` : `event.${item.field}`, type: item.type };
  }

  /** The parameters of a Send that carry what the chart reads of its data. */
  paramsOf(send: Xml, translator: Translator): Record<string, { expr: string }> {
    const fields = new Map<string, string>();
    for (const { variable, value } of payloadOf(send)) {
      const item = this.items.get(variable);
      if (!item) this.chart.warn(send, `${variable} is left out of the event, as the chart never reads it.`);
      if (!item?.field) continue;
      const { text, type } = translator.value(value);
      if (type !== item.type) throw new Untranslatable(`${variable} is not of one type throughout the chart`);
      fields.set(item.field, type === "boolean" ? `if(${text}, 1, 0)` : text);
    }
    const [x, y] = [fields.get("place.x"), fields.get("place.y")];
    if (x ?? y) fields.set("place", `point(${x ?? 0}, ${y ?? 0})`);
    return Object.fromEntries([...fields].flatMap(([field, expr]) => (field.includes(".") ? [] : [[field, { expr }]])));
  }

  private noteReads(element: Xml): void {
    const names = namesReadBy(element).filter((name) => /^_event\./.test(name));
    if (names.length === 0) return;
    const { chart } = this;
    let block: Xml | undefined = element;
    while (block && !["transition", "onentry", "onexit"].includes(block.tag)) block = chart.parentOf(block);
    if (block && this.mayReadOlderEvent(block)) {
      chart.warn(element, "Here Sortie reads the event that entered the state, where _event is the latest one.");
    }
    for (const name of names.filter((each) => `${each}.`.startsWith(`${DATA}.`))) {
      const item = this.items.get(name) ?? { at: element, events: new Set(), isSent: false, type: "number" };
      this.items.set(name, item);
      for (const event of block ? eventsOf(block) : []) item.events.add(event);
    }
  }

  /** A state that is left as soon as it is entered sees no other event. */
  private mayReadOlderEvent(block: Xml): boolean {
    if (block.tag === "onentry" || block.text("event")) return false;
    const ways = this.chart.parentOf(block)?.all("transition") ?? [];
    return !ways.some((way) => way.text("target") && !way.text("event") && !way.text("cond"));
  }

  /** An item that is named like a field has it. Others share a field only if none is left, and never on one event. */
  private chooseFields(): void {
    for (const [name, item] of this.items) {
      // One that has parts is an object, which no field holds.
      const parts = [...this.items].filter(([other]) => other.startsWith(`${name}.`));
      if (parts.some(([, part]) => mayComeTogether(item, part))) this.items.delete(name);
      const fields = item.type === "entity" && !item.isSent ? [...FIELDS.entity, "sender"] : FIELDS[item.type];
      item.field = fields.find((field) => name === `${DATA}.${field}`);
    }
    const holding = (field: string) => [...this.items.values()].filter((item) => item.field === field);
    for (const [name, item] of this.items) {
      if (item.field) continue;
      const fields = FIELDS[item.type];
      item.field =
        fields.find((field) => holding(field).length === 0) ??
        fields.find((field) => !holding(field).some((other) => mayComeTogether(item, other)));
      if (item.field && !item.isSent)
        this.chart.warn(item.at, `Your game must send ${name} as the event's ${item.field}.`);
    }
  }
}
