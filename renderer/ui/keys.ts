// A shortcut is written like "Mod+Shift+Z". Mod is Command on a Mac and Control elsewhere.

const isMac = () => navigator.platform.startsWith("Mac");

const ARROWS: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

export function keysInWords(keys: string): string {
  return keys
    .replace("Mod", isMac() ? "⌘" : "Ctrl")
    .replaceAll("+", " ")
    .replace(/Arrow\w+/, (key) => ARROWS[key] ?? key);
}

type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

export function matchesKeys(keys: string, event: KeyPress): boolean {
  const parts = keys.split("+");
  const pressed = event.key === " " ? "Space" : event.key;
  return (
    parts.at(-1)?.toLowerCase() === pressed.toLowerCase() &&
    parts.includes("Mod") === (event.ctrlKey || event.metaKey) &&
    parts.includes("Shift") === event.shiftKey &&
    parts.includes("Alt") === event.altKey
  );
}
