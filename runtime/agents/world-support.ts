// How the core reaches the code that asks a world. Only types, so that a game with no such verbs ships none of it.
import type { Status } from "../../schemas/program/instructions.ts";
import type { Operation } from "../vm/execute.ts";
import type { Agent } from "./agent.ts";
import type { LoadedNode, SenseDefinition, Tick } from "./definition.ts";
import type { LoadedProgram } from "./loaded-program.ts";
import type { Runner } from "./runner.ts";
import type { Services } from "./services.ts";
import type { Position3, WorldAdapter } from "./world-adapter.ts";

/** A game's own world: its adapter, and what the agents in it know. */
export interface OwnWorld {
  /** False for a body of Sortie's `World`. */
  holds(agent: Agent): boolean;
  locate(entity: number, position: Position3): boolean;
  keepTime(agent: Agent, dt: number): void;
  /** One of the senses of a built-in body. */
  sense(name: string, agent: Agent): ReturnType<SenseDefinition<unknown>["read"]>;
  /** One tick of Go to or Follow route. */
  travel(run: Tick, node: LoadedNode): Status;
  /** For an observer that tests a condition in the place of `agent`. It changes nothing. */
  asSeenBy(agent: Agent): OwnWorld;
  /** That agent. */
  readonly observed?: Agent;
  forget(agent: Agent): void;
  save(): object;
  /** Throws if it is damaged. Otherwise gives the work of restoring it. */
  read(saved: unknown): () => void;
}

export interface WorldSupport {
  operations: Readonly<Record<string, Operation<Runner>>>;
  ownWorld(adapter: WorldAdapter, services: Services): OwnWorld;
  /** Throws unless the world that this body is in has all that the program asks for. */
  refuseLacking(program: LoadedProgram, body: unknown, services: Services): void;
  /** For a game that gave no `locate` of its own. */
  locate(agent: Agent, entity: number, position: Position3): boolean;
}
