// Entry point: pathfinding, walls and routes.
import type { NodeDefinition } from "./core/definition.ts";
import { goTo } from "./navigation/go-to.ts";

export { TileDistances } from "./navigation/jump-points.ts";
export { sampleRoute } from "./navigation/smooth-route.ts";
export type { Contact } from "./navigation/walls.ts";

export const navigationNodes: readonly NodeDefinition[] = [goTo];
