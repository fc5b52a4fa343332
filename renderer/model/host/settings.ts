import { setTheme, useTheme } from "../../ui/theme.ts";
import { host } from "./index.ts";

type SettingName =
  "theme" | "treeDirection" | "layouts" | "workspace" | "exportFolders" | "linkPort" | "attachedFolder" | "guide";

let settings: Record<string, unknown> = {};

export function setting(key: SettingName): unknown {
  return settings[key];
}

/** A setting that cannot be stored still holds for this run, so a failure is not worth an interruption. */
export function remember(key: SettingName, value: unknown): void {
  settings[key] = value;
  host.saveSetting({ key, value });
}

export async function loadSettings(): Promise<void> {
  const outcome = await host.settings();
  settings = outcome.ok ? outcome.value : {};
  setTheme(setting("theme") === "light" ? "light" : "dark");
  useTheme.subscribe((theme) => remember("theme", theme));
}
