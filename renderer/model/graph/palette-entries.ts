import { CATEGORIES, type Category, type NodeSpec, runsOn } from "../../../schemas/catalogue/specs.ts";
import { catalogue } from "../document/index.ts";
import { type Look, nodeLook, STATE_LOOKS } from "./scene/looks.ts";
import type { PaletteItem } from "./session.ts";

export interface Entry {
  item: PaletteItem;
  label: string;
  description: string;
  category: Category;
  look: Look;
}

const runnableByBody = new WeakMap<object, Map<string | undefined, readonly NodeSpec[]>>();

/** The node types that a body can run, by category. */
export function nodesFor(body: string | undefined): readonly NodeSpec[] {
  const { nodes } = catalogue;
  const byBody = runnableByBody.get(nodes) ?? new Map<string | undefined, readonly NodeSpec[]>();
  const runnable =
    byBody.get(body) ??
    CATEGORIES.flatMap((category) =>
      [...nodes.values()].filter((spec) => spec.category === category && runsOn(spec, body, catalogue)),
    );
  runnableByBody.set(nodes, byBody.set(body, runnable));
  return runnable;
}

export function paletteEntries(body: string | undefined, withStates: boolean): Entry[] {
  const states = (Object.keys(STATE_LOOKS) as (keyof typeof STATE_LOOKS)[]).map(
    (state): Entry => ({ ...STATE_LOOKS[state], item: { state }, category: "states", look: STATE_LOOKS[state] }),
  );
  const nodes = nodesFor(body).map(
    ({ type, label, description, category }): Entry => ({
      item: { node: type },
      label,
      description,
      category,
      look: nodeLook(type),
    }),
  );
  return withStates ? [...states, ...nodes] : nodes;
}

/** Those whose name starts with the text come first, then other names, then descriptions. */
export function search<Found extends { label: string; description?: string; category?: string }>(
  entries: readonly Found[],
  text: string,
): Found[] {
  const wanted = text.trim().toLowerCase();
  if (wanted === "") return [...entries];
  const rank = ({ label, description = "", category = "" }: Found) => {
    const name = label.toLowerCase();
    return [
      name === wanted,
      name.startsWith(wanted),
      name.includes(wanted),
      `${category} ${description}`.toLowerCase().includes(wanted),
    ].indexOf(true);
  };
  return entries.filter((entry) => rank(entry) >= 0).sort((a, b) => rank(a) - rank(b));
}
