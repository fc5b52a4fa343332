// The MonoGame sample, on a display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { dotnet } from "../csharp/build.ts";
import { run } from "../tools.ts";

export const HEIST_TOOLS = ["dotnet", "Xvfb", "xdotool"];

const BUILD = resolve(".built/monogame");

export const buildHeist = () => dotnet("build", ["samples/monogame", "--output", BUILD]);

export class Heist {
  /** All that it has printed. */
  readonly lines = [];
  private readonly processes = [];
  private env;

  async start(folder, ...args) {
    // Small, since it is painted in software beside the editor.
    const screen = ["-screen", "0", "600x420x24"];
    const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...screen]);
    this.processes.push(display);
    const [number] = await once(createInterface(display.stdout), "line");
    this.env = { ...process.env, DISPLAY: `:${number}`, SDL_VIDEODRIVER: "x11", LP_NUM_THREADS: "1" };
    const stdio = ["ignore", "pipe", "inherit"];
    const game = spawn("dotnet", [`${BUILD}/Heist.dll`, "--log", ...args], { cwd: folder, env: this.env, stdio });
    this.processes.unshift(game);
    const printed = createInterface(game.stdout).on("line", (line) => this.lines.push(line));
    await Promise.race([once(printed, "line"), once(game, "exit")]);
    if (game.exitCode !== null || game.signalCode) throw new Error("The game ended as it started.");
    this.xdotool("search", "--sync", "--name", "Heist", "windowfocus", "--sync");
  }

  xdotool(...command) {
    run("xdotool", command, { env: this.env });
  }

  /** What the game has logged of a guard, oldest first. */
  logOf(guard) {
    const entry = new RegExp(`^${guard} at (.+) s: (.*), (.+) m/s, suspicion (.+) %$`);
    return this.lines.flatMap((line) => {
      const [, seconds, state, speed, suspicion] = entry.exec(line) ?? [];
      return seconds ? [{ seconds: Number(seconds), state, speed: Number(speed), suspicion: Number(suspicion) }] : [];
    });
  }

  async stop() {
    for (const each of this.processes) if (each.kill()) await once(each, "exit");
  }
}
