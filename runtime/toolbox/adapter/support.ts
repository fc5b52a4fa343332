// Joins the world operations to the core, for whichever node, function or body needs them.
import { WORLD_OPERATIONS, type WorldOperationName } from "../../../schemas/program/world-operations.ts";
import type { Agent } from "../../agents/agent.ts";
import type { Supported } from "../../agents/definition.ts";
import { isLocated } from "../../agents/operations.ts";
import type { Runner } from "../../agents/runner.ts";
import type { WorldSupport } from "../../agents/world-support.ts";
import type { Operation } from "../../vm/execute.ts";
import { BODY_OPERATIONS } from "./bodies.ts";
import { builtInScene, worldOf } from "./built-in-scene.ts";
import { Call, type Operations } from "./call.ts";
import { LEVEL_OPERATIONS } from "./level.ts";
import { MIND_OPERATIONS } from "./minds.ts";
import { refuseLacking } from "./needs.ts";
import { OwnScene } from "./own-scene.ts";
import type { Scene } from "./scene.ts";

function sceneOf({ body, population }: Agent): Scene | undefined {
  const world = worldOf(body);
  return world ? builtInScene(world) : (population.services.ownWorld as OwnScene | undefined);
}

function operationOf(name: WorldOperationName, work: (call: Call) => void): Operation<Runner> {
  const { takes, gives } = WORLD_OPERATIONS[name];
  return (values, at, _count, run) => {
    run.worldCall ??= new Call(run);
    const call = run.worldCall as Call;
    const scene = sceneOf(call.agent);
    for (let i = 0; i < takes; i++) call.args[i] = values[at + i]!;
    for (let i = 0; i < gives; i++) call.results[i] = 0;
    try {
      if (scene) {
        call.scene = scene;
        work(call);
      } else if (name === "is alive" && run.services.hasOwnLocate) call.give(Number(isLocated(run, call.number(0))));
      else throw new Error("This agent's body is in no world.");
    } catch (error) {
      call.results.fill(0);
      run.reportGameThrow(`Asking the world ("${name}")`, error);
    }
    // The game may have spawned an agent, which moves the memory.
    for (let i = 0; i < gives; i++) run.memory[at + i] = call.results[i]!;
  };
}

const ALL: Operations<WorldOperationName> = { ...BODY_OPERATIONS, ...MIND_OPERATIONS, ...LEVEL_OPERATIONS };

export const worldSupport: WorldSupport = {
  operations: Object.fromEntries(
    Object.entries(ALL).map(([name, work]) => [name, operationOf(name as WorldOperationName, work)]),
  ),
  ownWorld: (adapter, services) => new OwnScene(adapter, services),
  refuseLacking,
  locate(agent, entity, position) {
    return (worldOf(agent.body) ?? agent.population.services).locate(entity, position);
  },
};

/** A node or function as a game is given it: with the code that asks its world. */
export function supported<Spec extends object>(spec: Spec): Spec & Supported {
  return { ...spec, support: worldSupport };
}
