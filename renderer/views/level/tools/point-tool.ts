import type { LevelObjectType } from "../../../../schemas/formats/level-objects.ts";
import { projectOf, useDocuments } from "../../../model/document/index.ts";
import type { Tool } from "../board/types.ts";
import { drawLanding, faceOf, place } from "./adding.ts";
import { aim, setFields } from "./handles.ts";

interface Options {
  /** A drag sets its heading. */
  turns?: boolean;
  /** What it starts with besides its place. */
  fields?(): object;
}

/** For a spawner: the first agent type that has a behaviour, so that it does something at once. */
export function firstAgentType(): object {
  const agentType = [...projectOf(useDocuments.getState()).agent].find(([, type]) => type.behaviour)?.[0];
  return agentType ? { agentType } : {};
}

export function pointTool(path: string, type: LevelObjectType, hint: string, { turns, fields }: Options = {}): Tool {
  return {
    ...faceOf(type),
    hint: () => (turns ? `${hint} Drag to aim it.` : hint),
    draw: drawLanding,
    press({ snapped: at }, gesture) {
      const id = place(path, type, { at, ...fields?.() }, gesture);
      return {
        move: (now) => setFields(path, id, "Place", turns ? { heading: aim(at, now) } : { at: now.snapped }, gesture),
      };
    },
  };
}
