import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { printedUrl } from "../host/printed-url.ts";

/** SORTIE_BUILD names a build other than dist/, made with `node scripts/build.mjs --out DIR`. */
export const buildFolder = resolve(process.env.SORTIE_BUILD ?? "dist");
const cliFile = join(buildFolder, "cli.js");

interface Opening {
  sample?: string;
  files?: Record<string, unknown>;
  workspace?: "Author" | "Watch" | null;
}

/** A real `sortie`, with a home folder and a project folder of its own. */
export class Sortie {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "sortie-e2e-")));
  readonly folder = join(this.home, "project");
  readonly env = {
    ...process.env,
    SORTIE_CONFIG_DIR: join(this.home, ".config"),
    SORTIE_PROJECTS_DIR: join(this.home, "Sortie"),
  };
  private readonly servers = [];

  constructor(private readonly page?: Page) {}

  /** Runs a command and returns what it prints. Throws if it fails. */
  cli(...args: string[]) {
    return execFileSync(process.execPath, [cliFile, ...args], { env: this.env, encoding: "utf8" });
  }

  /**
   * Makes an empty project or a copy of a sample, adds or replaces `files`, and shows it in the editor. It opens as if it
   * had been left in `workspace` or, with null, as it does the first time.
   */
  async open({ sample, files = {}, workspace = "Author" }: Opening = {}) {
    this.cli("new", this.folder, ...(sample ? ["--sample", sample] : []));
    for (const [path, content] of Object.entries(files)) this.write(path, content);
    if (workspace)
      this.write("../.config/state.json", { settings: { workspace: { folder: this.folder, name: workspace } } });
    await this.serve(this.folder);
  }

  /** Starts a server and goes to it. With no folder it shows the welcome screen. */
  async serve(...folder: string[]) {
    const env = { ...this.env, HOME: this.home, USERPROFILE: this.home };
    const server = spawn(process.execPath, [cliFile, "open", ...folder, "--no-window"], { env });
    this.servers.push(server);
    await this.page.goto(await printedUrl(server));
  }

  /** Ends the servers with no warning. */
  async crash() {
    await Promise.all(this.servers.splice(0).map((server) => server.kill("SIGKILL") && once(server, "exit")));
  }

  /** Text and bytes are written as they are, and all else as JSON. */
  write(path: string, content: unknown) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), isRaw ? content : JSON.stringify(content, null, 2));
  }

  read(path: string) {
    return readFileSync(join(this.folder, path), "utf8");
  }

  readJson(path: string) {
    return JSON.parse(this.read(path));
  }

  async dispose() {
    const running = this.servers.filter((server) => server.kill());
    await Promise.all(running.map((server) => once(server, "exit")));
    rmSync(this.home, { recursive: true, force: true });
  }
}

/** A test that uses `sortie` also fails on any uncaught error or console error, in any of its windows. */
export const test = base.extend<{ sortie: Sortie }>({
  sortie: async ({ page, context }, use) => {
    const errors: string[] = [];
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    context.on("console", (message) => {
      if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
    });
    const sortie = new Sortie(page);
    await use(sortie);
    const seen = [...errors];
    await sortie.dispose();
    expect(seen, "errors in the page").toEqual([]);
  },
});

export { expect };
