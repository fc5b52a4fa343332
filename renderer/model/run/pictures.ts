import { type Debugger, inspect } from "../../../debugger/index.ts";
import type { Simulation } from "../../../simulator/index.ts";
import type { Frame, Inspection } from "../../../simulator/stage/frame.ts";
import type { Pictures } from "./protocol.ts";

/** Only the watched agent's path is drawn, and a crowd's paths would be most of each message. */
function withPathOf(watched: string | undefined, frame: Frame): Frame {
  for (const agent of frame.agents) if (agent.id !== watched) agent.path = undefined;
  return frame;
}

function namesIn({ game }: Simulation, inspection: Inspection | undefined): Map<number, string> {
  const values = new Set(inspection?.variables.map(({ value }) => value));
  return new Map([
    ...game.actors.filter(({ id }) => values.has(id)).map(({ id, casting }) => [id, casting.name] as const),
    ...game.things.filter(({ id }) => values.has(id)).map(({ id, objectId }) => [id, objectId] as const),
  ]);
}

export function picturesOf(run: Debugger | undefined, watched: string | undefined): Pictures {
  const inspection = run && inspect(run.simulation);
  const ghost = run?.ghostFrame();
  return {
    frame: run && withPathOf(watched, run.simulation.frame()),
    ghostFrame: ghost && withPathOf(undefined, ghost),
    inspection,
    entityNames: run ? namesIn(run.simulation, inspection) : new Map(),
  };
}
