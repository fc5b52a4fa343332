// Entry point: lets the editor debug this game's agents. A game that does not import it has none of it.
export { type EditorLink, type LinkOptions, type LinkSocket, linkToEditor } from "./link/connection.ts";
export type { Reloaded } from "./link/documents.ts";
