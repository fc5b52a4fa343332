import type { FileKind } from "../../schemas/formats/fields.ts";

export type ListedKind = Exclude<FileKind, "project">;

export const KIND_LOOKS: Record<ListedKind, { heading: string; tone: string; description: string }> = {
  behaviour: { heading: "Behaviours", tone: "blue", description: "What an agent decides and does, as a graph." },
  level: { heading: "Levels", tone: "green", description: "Walls, waypoints and the places where agents start." },
  formation: { heading: "Formations", tone: "teal", description: "Slots for a group of agents to hold." },
  agent: {
    heading: "Agent types",
    tone: "orange",
    description: "A body with a behaviour, and its own values for the variables.",
  },
  scenario: {
    heading: "Scenarios",
    tone: "yellow",
    description: "A level and the agents in it: what the preview plays.",
  },
};
