import { type FileHandle, mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import { kindOfPath } from "../../schemas/formats/kinds.ts";
import type { Frame } from "../../simulator/stage/frame.ts";
import { attempt } from "../failure.ts";

const BUFFER_CHARACTERS = 2 ** 20;

function csvText(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

/** A CSV file with a row for each living agent on each tick. */
export class PositionsFile {
  private pending = "tick,agent,x,y,heading,speed,state\n";

  private constructor(
    private readonly path: string,
    private readonly handle: FileHandle,
  ) {}

  static create(path: string): Promise<PositionsFile> {
    return attempt(`write ${path}`, async () => {
      if (kindOfPath(path)) throw new Error("that is the name of a project's file");
      await mkdir(dirname(path), { recursive: true });
      return new PositionsFile(path, await open(path, "w"));
    });
  }

  async add({ tick, agents }: Frame): Promise<void> {
    for (const { id, alive, x, y, heading, speed, state } of agents) {
      if (alive) this.pending += `${tick},${csvText(id)},${[x, y, heading, speed].map(rounded)},${csvText(state)}\n`;
    }
    if (this.pending.length > BUFFER_CHARACTERS) await this.flush();
  }

  close(): Promise<void> {
    return this.flush().finally(() => this.handle.close());
  }

  private async flush(): Promise<void> {
    await attempt(`write ${this.path}`, () => this.handle.writeFile(this.pending));
    this.pending = "";
  }
}
