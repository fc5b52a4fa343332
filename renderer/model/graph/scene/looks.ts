import type { Category } from "../../../../schemas/catalogue/specs.ts";
import type { State } from "../../../../schemas/formats/behaviour-types.ts";
import { catalogue } from "../../document/index.ts";

export interface Look {
  /** The name of a Lucide icon. */
  icon: string;
  /** The name of a colour token. */
  tone: string;
}

export const CATEGORY_LOOKS: Record<Category, Look> = {
  states: { icon: "workflow", tone: "blue" },
  flow: { icon: "git-fork", tone: "purple" },
  decisions: { icon: "scale", tone: "purple" },
  decorators: { icon: "brackets", tone: "orange" },
  conditions: { icon: "circle-question-mark", tone: "yellow" },
  actions: { icon: "zap", tone: "teal" },
  senses: { icon: "radar", tone: "yellow" },
  tactics: { icon: "map", tone: "orange" },
  movement: { icon: "navigation", tone: "green" },
  combat: { icon: "crosshair", tone: "red" },
};

export type StateKind = NonNullable<State["kind"]> | "plain";

export const STATE_LOOKS: Record<StateKind | "any", Look & { label: string; description: string }> = {
  plain: {
    icon: "circle-dot",
    tone: "blue",
    label: "State",
    description: "Something the agent is doing, until a transition leads on.",
  },
  parallel: {
    icon: "columns-2",
    tone: "blue",
    label: "Parallel state",
    description: "All the states inside it are active at once.",
  },
  final: {
    icon: "flag",
    tone: "blue",
    label: "Final state",
    description: "Reaching it finishes its parent or the machine.",
  },
  history: {
    icon: "history",
    tone: "blue",
    label: "History state",
    description: "Leads to where its parent was when it was last left.",
  },
  any: {
    icon: "asterisk",
    tone: "blue",
    label: "Any state",
    description: "Its transitions can be taken whichever state is active.",
  },
};

export function nodeLook(type: string): Look {
  const spec = catalogue.nodes.get(type);
  if (!spec) return { icon: "circle-dashed", tone: "text-muted" };
  const look = CATEGORY_LOOKS[spec.category];
  return { ...look, icon: spec.icon ?? look.icon };
}
