import { Bot, Clapperboard, Grip, type LucideIcon, Map as MapIcon, Puzzle, Workflow } from "lucide-react";
import type { ProjectFile } from "../../../schemas/files/read.ts";
import type { FileKind } from "../../../schemas/formats/fields.ts";

export type ListedKind = Exclude<FileKind, "project">;

export const KIND_LOOKS: Record<ListedKind, { heading: string; icon: LucideIcon; tone: string; description: string }> =
  {
    behaviour: {
      heading: "Behaviours",
      icon: Workflow,
      tone: "blue",
      description: "What an agent decides and does, as a graph.",
    },
    level: {
      heading: "Levels",
      icon: MapIcon,
      tone: "green",
      description: "Walls, waypoints and the places where agents start.",
    },
    formation: { heading: "Formations", icon: Grip, tone: "teal", description: "Slots for a group of agents to hold." },
    agent: {
      heading: "Agent types",
      icon: Bot,
      tone: "orange",
      description: "A body with a behaviour, and its own values for the variables.",
    },
    scenario: {
      heading: "Scenarios",
      icon: Clapperboard,
      tone: "yellow",
      description: "A level and the agents in it: what the preview plays.",
    },
    catalogue: {
      heading: "The game's nodes",
      icon: Puzzle,
      tone: "red",
      description: "Actions and conditions that your game supplies. Stand-ins play them in the preview.",
    },
  };

/** The colour token that marks a file in lists and tabs. Trees differ from machines. */
export function toneOfFile(file: ProjectFile): string | undefined {
  if (file.kind === "project") return undefined;
  const isTree = file.kind === "behaviour" && file.document && file.document.root.type !== "machine";
  return isTree ? "purple" : KIND_LOOKS[file.kind].tone;
}
