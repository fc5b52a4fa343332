// Entry point: pathfinding, walls and routes.
import type { NodeDefinition } from "./agents/definition.ts";
import { goTo } from "./toolbox/pathfinding/go-to.ts";

export { TileDistances } from "./toolbox/navigation/jump-points.ts";
export { sampleRoute } from "./toolbox/navigation/smooth-route.ts";
export type { Contact } from "./toolbox/navigation/walls.ts";

export const navigationNodes: readonly NodeDefinition[] = [goTo];
