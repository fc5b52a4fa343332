import type { Host, MenuChoice } from "../../host/contract.ts";
import { isDialogOpen, runCommand } from "../ui/commands/registry.ts";
import { pressOf } from "../ui/keys.ts";
import { toast } from "../ui/notices.ts";

const CLIPBOARD_KEYS = { cut: "Mod+X", copy: "Mod+C", paste: "Mod+V" };

const isInText = () => !!document.activeElement?.closest("input, textarea, [contenteditable], .monaco-editor");

/** Presses the keys where the focus is, so that every guard on the real keys holds. True if the page used them. */
function press(keys: string): boolean {
  const event = new KeyboardEvent("keydown", { ...pressOf(keys), bubbles: true, cancelable: true });
  return !(document.activeElement ?? document.body).dispatchEvent(event);
}

function obey(choice: MenuChoice): void {
  if ("keys" in choice) {
    if (!press(choice.keys) && choice.inTextField && isInText()) document.execCommand(choice.inTextField);
  } else if (isDialogOpen()) toast("Close the dialog first.");
  else runCommand(choice.id);
}

/** Obeys the desktop app's menu bar, or a browser's Edit menu, until the function that it returns is called. */
export function followMenuBar(host: Host): () => void {
  const listening = new AbortController();
  for (const [type, keys] of Object.entries(CLIPBOARD_KEYS)) {
    // A menu's Cut, Copy and Paste press no key. The page gets only these events, which by default serve only text.
    const forward = (event: Event) => event.defaultPrevented || isInText() || press(keys);
    window.addEventListener(type, forward, { signal: listening.signal });
  }
  const unsubscribe = host.onMenuCommand(obey);
  return () => {
    listening.abort();
    unsubscribe();
  };
}
