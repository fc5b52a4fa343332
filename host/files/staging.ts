// A save is first written whole into a hidden folder, ending with a list of its steps. The steps are renames and removals,
// so no file is ever half written. After a crash, a folder with its list is finished, and one without is thrown away.
// The folder is also a lock: while one is there, other Sorties wait to save.
import { createHash, randomUUID } from "node:crypto";
import { lstat, mkdir, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { attempt, codeOf } from "../failure.ts";
import { confine, isProjectFilePath, kindOnDisk } from "./paths.ts";
import { replaceFile, retryWhileBusy, writeReplacement } from "./write-whole.ts";

const STAGE_NAME = /^\.sortie-saving-(\d+)-/;
const LIST = "steps.json";
/** A process's number is used again in time, so a stage this old is abandoned whoever seems to own it. */
const ABANDONED_AFTER_MILLISECONDS = 60_000;
const LONGEST_WAIT_MILLISECONDS = 15_000;

/** `was` is the hash of what the file held, if it existed. The text to write is in the file named by the step's place. */
const stepsSchema = z.array(
  z.object({ path: z.string().refine(isProjectFilePath), removes: z.boolean(), was: z.string().optional() }),
);
export type Step = z.infer<typeof stepsSchema>[number];

export function hashOf(content: Uint8Array | undefined): string | undefined {
  return content && createHash("sha256").update(content).digest("hex");
}

/** A write goes through a link, and a removal takes the link itself. Neither leaves the project. */
export async function placeOf(folder: string, { path, removes }: Omit<Step, "was">): Promise<string> {
  const destination = await confine(folder, path);
  return removes ? join(await confine(folder, dirname(path)), basename(path)) : destination;
}

export async function contentAt(location: string): Promise<Buffer | undefined> {
  return (await stat(location).catch(() => undefined))?.isFile() ? readFile(location) : undefined;
}

export class Stage {
  private constructor(
    private readonly project: string,
    private readonly folder: string,
  ) {}

  /** Waits until no other save is under way in the project. */
  static async open(project: string): Promise<Stage> {
    const giveUpAt = Date.now() + LONGEST_WAIT_MILLISECONDS;
    while (Date.now() < giveUpAt) {
      await Stage.recoverAll(project);
      const stage = new Stage(project, join(project, `.sortie-saving-${process.pid}-${randomUUID()}`));
      await mkdir(stage.folder);
      if ((await stagesIn(project)).length === 1) return stage;
      // Two that arrive together both step back, each for a different time.
      await stage.discard();
      await sleep(10 + Math.random() * 90);
    }
    throw new Error("another Sortie is saving there. Try again in a minute");
  }

  hold(step: number, text: string, location: string): Promise<void> {
    return writeReplacement(join(this.folder, String(step)), text, location);
  }

  /** From here on, the save is finished even if this process is not. */
  commit(steps: readonly Step[]): Promise<void> {
    return replaceFile(join(this.folder, LIST), JSON.stringify(steps));
  }

  async putInPlace(step: number, location: string): Promise<void> {
    const held = join(this.folder, String(step));
    await mkdir(dirname(location), { recursive: true });
    await retryWhileBusy(() => rename(held, location)).catch(async (error: unknown) => {
      // One of the project's folders may be on another disk.
      if (codeOf(error) !== "EXDEV") throw error;
      await replaceFile(location, await readFile(held));
      await rm(held);
    });
  }

  /** The list goes first: without it, what is left means nothing. */
  async discard(): Promise<void> {
    await rm(join(this.folder, LIST), { force: true });
    await rm(this.folder, { recursive: true, force: true });
  }

  /** Finishes or drops every save that a dead process left in a project. */
  static async recoverAll(project: string): Promise<void> {
    for (const { folder, owner } of await stagesIn(project).catch(() => [])) {
      if (!(await isAbandoned(folder, owner))) continue;
      await attempt(`finish the interrupted save in ${folder}`, () => new Stage(project, folder).recover());
    }
  }

  /** The list may have come with someone else's project, so it can do no more than a save could. */
  private async recover(): Promise<void> {
    const list = join(this.folder, LIST);
    const steps = (await isPlainFile(list)) ? stepsSchema.safeParse(JSON.parse(await readFile(list, "utf8"))).data : [];
    if (!steps) throw new Error(`its ${LIST} is not one that Sortie wrote. Delete the folder to go on without it`);
    for (const [index, step] of steps.entries()) {
      const location = await placeOf(this.project, step);
      const isAsItWas = hashOf(await contentAt(location)) === step.was;
      if (step.removes) {
        if (isAsItWas) await rm(location, { force: true });
      } else if (await isPlainFile(join(this.folder, String(index)))) {
        // Someone has edited the file since. Both versions are kept.
        await this.putInPlace(index, isAsItWas ? location : await freeName(`${location}.unsaved`));
      }
    }
    await this.discard();
  }
}

async function stagesIn(project: string): Promise<{ folder: string; owner: number }[]> {
  return (await readdir(project, { withFileTypes: true })).flatMap((entry) => {
    const owner = entry.isDirectory() && STAGE_NAME.exec(entry.name)?.[1];
    return owner ? { folder: join(project, entry.name), owner: Number(owner) } : [];
  });
}

async function isPlainFile(location: string): Promise<boolean> {
  return !!(await lstat(location).catch(() => undefined))?.isFile();
}

async function freeName(location: string): Promise<string> {
  return (await kindOnDisk(location)) ? `${location}-${randomUUID()}` : location;
}

async function isAbandoned(folder: string, owner: number): Promise<boolean> {
  const made = await stat(folder).catch(() => undefined);
  if (!made) return false;
  if (Date.now() - made.mtimeMs > ABANDONED_AFTER_MILLISECONDS) return true;
  try {
    // Signal 0 sends nothing, and only asks whether the process exists.
    return !process.kill(owner, 0);
  } catch (error) {
    return codeOf(error) !== "EPERM";
  }
}
