// Entry point: the verbs of enemies on foot, for Sortie's World or a game's own.
import { picked, pickPoint } from "../compiler/characters/pick-point.ts";
import { verbRules } from "../compiler/characters/registry.ts";
import type { NodeType } from "./agents/definition.ts";
import type { Extensions } from "./agents/library.ts";
import type { AgentRuntime } from "./agents/runtime.ts";
import { platformerBodies } from "./platformer.ts";
import { senseFunctions, senseNodes } from "./senses.ts";
import { isAlive } from "./toolbox/adapter/is-alive.ts";
import type { OwnScene } from "./toolbox/adapter/own-scene.ts";
import { supported } from "./toolbox/adapter/support.ts";
import { goTo } from "./toolbox/pathfinding/go-to.ts";
import { followRoute } from "./toolbox/steering/follow-route.ts";
import { addNoise, type Spot } from "./toolbox/world/knowledge.ts";
import { walkerBodies } from "./walker.ts";

/** Moving, fighting, patrols and slots. */
export const characterNodes: readonly NodeType[] = verbRules.map(supported);

/** All that runs in a game's own world, to spread into the options of `load` beside its `world`. */
export const characters: Required<Pick<Extensions, "bodies" | "nodes" | "functions">> = {
  bodies: [...walkerBodies, ...platformerBodies],
  nodes: [goTo, followRoute, ...senseNodes, supported(pickPoint), ...characterNodes],
  functions: [...senseFunctions, supported(picked), isAlive],
};

/** In a game's own world, for those who Listen. It carries so many metres. With no `by`, every team hears it. */
export function makeNoise(
  runtime: AgentRuntime,
  place: Readonly<Spot>,
  carries: number,
  { by, name = "noise" }: { by?: number; name?: string } = {},
): void {
  const scene = runtime.services.ownWorld as OwnScene | undefined;
  if (!scene) throw new TypeError("This game gave load() no `world`. In a World, call its own makeNoise.");
  const maker = by ? { id: by, team: scene.find(by)?.team ?? runtime.agent(by)?.team ?? "" } : undefined;
  addNoise(
    scene.knowledge,
    runtime.services.library.dimensions === 3 ? place : { x: place.x, y: place.y },
    carries,
    maker,
    name,
  );
}
