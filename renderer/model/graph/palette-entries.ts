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

/** The node types that a body can run, by category. */
export function nodesFor(body: string | undefined): NodeSpec[] {
  const runnable = [...catalogue.nodes.values()].filter((spec) => runsOn(spec, body, catalogue));
  return CATEGORIES.flatMap((category) => runnable.filter((spec) => spec.category === category));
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
