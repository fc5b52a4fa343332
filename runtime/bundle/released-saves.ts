// The migration from version 1 of a saved agent, a list of slots, to version 2, which names everything by id.
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import type { JsonNumber } from "../../schemas/program/program.ts";
import type { AgentSnapshot, SavedElement, SavedValue } from "../agents/snapshot.ts";
import { type OldElement, type OldVariable, ReleasedLayout } from "./released-layout.ts";

interface ReleasedAgent extends Pick<AgentSnapshot, "id" | "behaviour" | "team" | "events"> {
  fingerprint: string;
  slots: JsonNumber[];
}

const layouts = new WeakMap<Catalogue, Map<string, ReleasedLayout>>();

function savedValueOf({ type, slot }: OldVariable, slots: readonly JsonNumber[]): SavedValue {
  if (type === "point") return slots.slice(slot, slot + 2);
  return type === "boolean" ? slots[slot] !== 0 : type === "entity" ? slots[slot] || null : slots[slot]!;
}

function elementsOf(layout: ReleasedLayout, slots: readonly JsonNumber[]): AgentSnapshot["elements"] {
  const saved = new Map<string, SavedElement>();
  function add({ key, type }: OldElement, more: Partial<SavedElement>): void {
    const earlier = saved.get(key);
    saved.set(key, { type, ...earlier, ...more, fields: { ...earlier?.fields, ...more.fields } });
  }
  function addNumbers(element: OldElement, places: OldElement["fields"], list: "memory" | "lasting"): void {
    const valueAt = (name: string, slot: number) =>
      name === "incumbent" ? (element.children[Number(slots[slot]) - 1]?.id ?? null) : slots[slot]!;
    const named = places.flatMap(([name, slot]) => (name === "unused" ? [] : [[name, valueAt(name, slot)]]));
    add(
      element,
      element.isSupplied ? { [list]: places.map(([, slot]) => slots[slot]) } : { fields: Object.fromEntries(named) },
    );
  }
  function addActive(element: OldElement, holder?: OldElement): void {
    const mark = slots[element.slot];
    if (holder && (mark === -1 || mark === -2))
      add(element, { result: mark === -1 ? "success" : "failure", in: holder.key });
    if (mark !== element.index) return;
    const chart = element.nodeType ? element.inner : undefined;
    add(element, { active: true });
    addNumbers(element, (chart ?? element).fields, "memory");
    if (element.inner && !chart) addActive(element.inner, element);
    for (const child of (chart ?? element).children) addActive(child, element.isSideBySide ? element : undefined);
    if (chart) addHistories(chart);
  }
  function addHistories(state: OldElement): void {
    for (const { history } of layout.histories.filter(({ parent }) => parent === state)) {
      const stored = ({ key, slot, index, children }: OldElement): string[] =>
        slots[history.from + slot - state.from] === index ? [key, ...children.flatMap(stored)] : [];
      if (slots[history.from] !== 0) add(history, { stored: state.children.flatMap(stored) });
    }
    state.children.forEach(addHistories);
  }
  addActive(layout.root);
  for (const element of layout.elements) {
    if (element.lasting.some(([, slot]) => slots[slot] !== 0)) addNumbers(element, element.lasting, "lasting");
  }
  return Object.fromEntries(saved);
}

/** Nothing if the behaviour's structure has changed since: then nothing says what the slots mean. */
export function upgradeAgent(
  saved: object,
  behaviours: ReadonlyMap<string, Behaviour>,
  catalogue: Catalogue,
): AgentSnapshot | undefined {
  const { id, behaviour, team, events, fingerprint, slots } = saved as ReleasedAgent;
  const known = layouts.get(catalogue) ?? new Map<string, ReleasedLayout>();
  const layout = known.get(behaviour) ?? new ReleasedLayout(behaviour, behaviours, catalogue);
  layouts.set(catalogue, known.set(behaviour, layout));
  const [clock, random] = slots.map(Number);
  if (fingerprint !== layout.fingerprint || slots.length !== layout.size || !Number.isFinite(clock! + random!))
    return undefined;
  const variablesOf = (scope: string) =>
    Object.fromEntries(
      layout.variables.flatMap((each) =>
        each.scope === scope ? [[each.key, { type: each.type, value: savedValueOf(each, slots) }]] : [],
      ),
    );
  return {
    ...{ id, behaviour, team, clock: clock!, random: random!, events },
    variables: variablesOf("agent"),
    senses: variablesOf("sense"),
    elements: elementsOf(layout, slots),
  };
}
