import { type NodeWorking, workingOf as shownBy } from "../../runtime/debug.ts";
import type { Agent } from "../../runtime/index.ts";
import type { Simulation } from "../../simulator/index.ts";
import type { Inspection } from "../../simulator/stage/frame.ts";
import { compilationFor } from "../why/explain-tick.ts";
import { workingInWords } from "./decisions.ts";

function inWords(working: readonly NodeWorking[], agent: Agent): NodeWorking[] {
  return working.map((shown) => workingInWords(shown, compilationFor(agent), agent.body));
}

/** What each running node of an agent shows, outermost first. */
export function workingOf(agent: Agent): NodeWorking[] {
  return inWords(shownBy(agent), agent);
}

/** The inside of the agent that is being watched. */
export function inspect(simulation: Simulation): Inspection | undefined {
  const { game } = simulation;
  const inspection = simulation.inspect();
  const actor = game.actors.find(({ casting }) => casting.name === inspection?.agent);
  const agent = actor && game.agentOf(actor);
  return inspection?.working && agent ? { ...inspection, working: inWords(inspection.working, agent) } : inspection;
}
