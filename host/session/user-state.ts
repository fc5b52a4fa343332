import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import type { RecentProject } from "../contract.ts";
import { attempt } from "../failure.ts";
import { describeProject } from "../files/browse.ts";
import { isProject } from "../files/paths.ts";
import { replaceFile } from "../files/write-whole.ts";

const MAX_RECENT = 12;

const stateSchema = z.looseObject({
  recent: z.array(z.object({ folder: z.string(), openedAt: z.number() })).catch([]),
  settings: z.record(z.string(), z.unknown()).catch({}),
});
type State = z.output<typeof stateSchema>;

export function configFolder(): string {
  const { SORTIE_CONFIG_DIR, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (SORTIE_CONFIG_DIR) return SORTIE_CONFIG_DIR;
  if (process.platform === "win32") return join(APPDATA || join(homedir(), "AppData", "Roaming"), "Sortie");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "Sortie");
  return join(XDG_CONFIG_HOME || join(homedir(), ".config"), "sortie");
}

/** What Sortie remembers for one user. It is read afresh each time, since several Sorties may run at once. */
export class UserState {
  private readonly file: string;

  constructor(folder: string) {
    this.file = join(folder, "state.json");
  }

  async settings(): Promise<State["settings"]> {
    return (await this.read()).settings;
  }

  saveSetting(key: string, value: unknown): Promise<void> {
    return this.update(({ settings }) => ({ settings: { ...settings, [key]: value } }));
  }

  /** A project that is missing now is left out but not forgotten: its drive may come back. */
  async recentProjects(): Promise<RecentProject[]> {
    const projects: RecentProject[] = [];
    for (const entry of (await this.read()).recent) {
      if (await isProject(entry.folder)) projects.push({ ...entry, name: (await describeProject(entry.folder)).name });
    }
    return projects;
  }

  remember(folder: string): Promise<void> {
    return this.update(({ recent }) => {
      const others = recent.filter((entry) => entry.folder !== folder);
      return { recent: [{ folder, openedAt: Date.now() }, ...others].slice(0, MAX_RECENT) };
    });
  }

  forget(folder: string): Promise<void> {
    return this.update(({ recent }) => ({ recent: recent.filter((entry) => entry.folder !== folder) }));
  }

  private async read(): Promise<State> {
    try {
      return stateSchema.parse(JSON.parse(await readFile(this.file, "utf8")));
    } catch {
      return { recent: [], settings: {} };
    }
  }

  private async update(change: (state: State) => Partial<State>): Promise<void> {
    const state = await this.read();
    const text = JSON.stringify({ ...state, ...change(state) }, null, 2);
    await attempt(`save your settings in ${this.file}`, () => replaceFile(this.file, text));
  }
}
