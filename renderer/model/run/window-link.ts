import type { Theme } from "../../ui/theme.ts";
import type { Named } from "../world/named.ts";

// How an editor and its popped-out preview find each other. Every name holds the editor's id, as two editors can
// share an origin. Each side holds a lock for as long as it lives, which tells the other even of a crash.

export type ToEditor = { type: "opened" | "show-problem" } | { type: "show-graph"; agentType: string };
export type ToWindow = { type: "close" } | { type: "surroundings"; theme: Theme; named: readonly Named[] };

/** Starts the name of the channel on which a window is handed a recording. */
export const RECORDING_LINK = "sortie-recording-";

export function linkNames(editorId: string) {
  const name = (part: string) => `sortie-preview ${editorId} ${part}`;
  return { run: name("run"), talk: name("talk"), editorLock: name("editor"), windowLock: name("window") };
}

export function holdLock(name: string, onHeld: () => void = () => {}): void {
  void navigator.locks.request(name, () => new Promise(() => onHeld()));
}

export function whenReleased(name: string, onReleased: () => void): void {
  void navigator.locks.request(name, onReleased);
}
