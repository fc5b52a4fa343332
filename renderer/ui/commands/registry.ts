import { useEffect } from "react";
import { create } from "zustand";
import { matchesKeys } from "../keys.ts";
import { type Command, isEnabled } from "./command.ts";

/** The commands on offer now. */
export const useCommandList = create<readonly Command[]>(() => []);

/** Offers `commands` while the component is mounted. The list must keep its identity between renders. */
export function useCommands(commands: readonly Command[]): void {
  useEffect(() => {
    useCommandList.setState((list) => [...list, ...commands], true);
    return () => useCommandList.setState((list) => list.filter((each) => !commands.includes(each)), true);
  }, [commands]);
}

export function runCommand(id: string): void {
  const command = useCommandList.getState().findLast((each) => each.id === id);
  if (command && isEnabled(command)) command.run();
}

/** The focus does not tell: it leaves a dialog when the control that had it is disabled or removed. */
export const isDialogOpen = (): boolean => document.querySelector(".dialog") !== null;

export function handleShortcut(event: KeyboardEvent): void {
  const within = (selector: string) => event.target instanceof Element && !!event.target.closest(selector);
  if (event.defaultPrevented || isDialogOpen() || within("[role=dialog], [role=menu]")) return;
  const isPlain = !event.ctrlKey && !event.metaKey;
  const pressesControl = isPlain && (within("select") || ([" ", "Enter"].includes(event.key) && within("button")));
  // A field with nothing typed in it has nothing of its own to undo.
  const undoesDocument = !isPlain && /^[zy]$/i.test(event.key) && within("[data-settled=true], [type=color]");
  const isTyping = !undoesDocument && (pressesControl || within("input, textarea, [contenteditable], .monaco-editor"));
  const matching = useCommandList
    .getState()
    .filter(({ keys, whileTyping }) => (whileTyping || !isTyping) && keys?.some((each) => matchesKeys(each, event)));
  if (matching.length === 0) return;
  event.preventDefault();
  matching.findLast(isEnabled)?.run();
}

export const useCommandCheck = create<object>(() => ({}));

/** Has every command's button ask again whether it is enabled. */
export function recheckCommands(): void {
  useCommandCheck.setState({});
}
