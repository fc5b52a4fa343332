// Entry point: walls, paths and routes.
export { sampleRoute } from "./navigation/smooth-route.ts";
export type { Contact } from "./navigation/walls.ts";
