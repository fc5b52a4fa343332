import type { Point, Value } from "../../runtime/index.ts";
import type { Project } from "../../schemas/project.ts";
import { teleport } from "../../simulator/game/placing.ts";
import { Simulation, type SimulationOptions } from "../../simulator/game/simulation.ts";
import { type Answer, answerKey } from "../../simulator/game/stand-ins.ts";
import type { ElementRef, PlayerInput } from "../../simulator/stage/frame.ts";
import { goOnFrom } from "./reload.ts";

/** Something done to a run from outside. */
export type Action =
  | ({ type: "keys" } & PlayerInput)
  | { type: "set"; agent: string; variable: string; value: Value }
  | { type: "send"; agent: string; event: string }
  | { type: "damage"; agent: string; amount: number }
  | { type: "move"; agent: string; to: Point }
  /** `node` is its type. */
  | { type: "answer"; agent: string; node: string; element?: ElementRef; result: Answer }
  | { type: "edit"; project: Project };

/** It is done just before the tick of that number. */
export type Intervention = Action & { tick: number };

/**
 * Gives the simulation to go on with, which after an edit is another. An action on an agent or variable that is not there
 * does nothing, since after an earlier change the past may no longer have it.
 */
export function act(simulation: Simulation, action: Action, options: SimulationOptions): Simulation {
  const { game } = simulation;
  if (action.type === "edit") {
    const next = new Simulation(action.project, options);
    goOnFrom(simulation, next);
    return next;
  }
  if (action.type === "keys") {
    const { x, y, fire, special } = action;
    simulation.setInput({ x, y, fire, special });
    return simulation;
  }
  const actor = game.actors.find(({ casting, alive }) => alive && casting.name === action.agent);
  if (!actor) return simulation;
  const agent = game.agentOf(actor);
  if (action.type === "damage") game.damage(actor, action.amount, 0);
  else if (action.type === "send") agent?.send(action.event);
  else if (action.type === "answer") {
    game.state.answers = { ...game.state.answers, [answerKey(actor.id, action.element ?? action.node)]: action.result };
  } else if (action.type === "set") {
    if (agent?.variables.get(action.variable)?.row.accepts(action.value)) agent.set(action.variable, action.value);
  } else teleport(actor, game, action.to);
  return simulation;
}

export function actionInWords(action: Exclude<Action, { type: "keys" }>): string {
  if (action.type === "edit") return "Edited";
  if (action.type === "answer") return `“${action.node}” answered by hand: ${action.result}`;
  if (action.type === "set") return `${action.variable} set to ${JSON.stringify(action.value)}`;
  return action.type === "send"
    ? `Sent “${action.event}”`
    : action.type === "damage"
      ? `${action.amount} damage`
      : "Moved by hand";
}
