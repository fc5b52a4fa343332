// A shortcut is written like "Mod+Shift+Z". Mod is Command on a Mac and Control elsewhere.

const isMac = () => navigator.platform.startsWith("Mac");

const ARROWS: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

export function keysInWords(keys: string): string {
  return keys
    .replace("Mod", isMac() ? "⌘" : "Ctrl")
    .replaceAll("+", " ")
    .replace(/Arrow\w+/, (key) => ARROWS[key] ?? key);
}

type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey"> & { code?: string };

/** A press of these keys, as the fields of its event. Monaco goes by `keyCode`. */
export function pressOf(keys: string): KeyboardEventInit {
  const parts = keys.split("+");
  const key = parts.at(-1) ?? "";
  return {
    key: key.length === 1 ? key.toLowerCase() : key,
    keyCode: /^[A-Z\d]$/.test(key) ? key.charCodeAt(0) : 0,
    [isMac() ? "metaKey" : "ctrlKey"]: parts.includes("Mod"),
    shiftKey: parts.includes("Shift"),
    altKey: parts.includes("Alt"),
  };
}

export function matchesKeys(keys: string, event: KeyPress): boolean {
  const parts = keys.split("+");
  // A digit goes by its place: on some keyboards, such as the French, that row types other signs.
  const pressed =
    event.code === `Digit${parts.at(-1)}` ? event.code.slice(-1) : event.key === " " ? "Space" : event.key;
  return (
    parts.at(-1)?.toLowerCase() === pressed.toLowerCase() &&
    parts.includes("Mod") === (event.ctrlKey || event.metaKey) &&
    parts.includes("Shift") === event.shiftKey &&
    parts.includes("Alt") === event.altKey
  );
}
