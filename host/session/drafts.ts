import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { z } from "zod";
import type { Draft } from "../contract.ts";
import { attempt } from "../failure.ts";
import { replaceFile } from "../files/write-whole.ts";

export const draftSchema = z.object({
  id: z.uuid(),
  keptAt: z.number(),
  files: z.array(
    z.object({ path: z.string(), text: z.string().nullable(), baseText: z.string().nullable().optional() }),
  ),
}) satisfies z.ZodType<Draft>;

/** Unsaved edits, kept with the user's settings and not in the project, which may be read-only or under version control. */
export class Drafts {
  constructor(private readonly configFolder: string) {}

  /** Newest first. One that cannot be read is passed over, and left where it is. */
  async of(project: string): Promise<Draft[]> {
    const folder = this.folderFor(project);
    const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith(".json"));
    const read = (name: string) =>
      readFile(join(folder, name), "utf8")
        .then((text) => [draftSchema.parse(JSON.parse(text))])
        .catch(() => []);
    return (await Promise.all(names.map(read))).flat().sort((a, b) => b.keptAt - a.keptAt);
  }

  /** One with no files is removed. */
  keep(project: string, draft: Draft): Promise<void> {
    const file = join(this.folderFor(project), `${draft.id}.json`);
    if (draft.files.length === 0) return rm(file, { force: true });
    return attempt("keep a copy of your unsaved edits", () => replaceFile(file, JSON.stringify({ project, ...draft })));
  }

  /** Keeps a version of one file for good, under its own name, and returns its location. */
  async keepCopy(project: string, path: string, text: string): Promise<string> {
    const time = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
    const folder = join(this.configFolder, "given-up", basename(project), `${time}-${randomUUID().slice(0, 4)}`);
    const file = join(folder, basename(path));
    await attempt(`keep a copy of ${path}`, () => replaceFile(file, text));
    return file;
  }

  private folderFor(project: string): string {
    return join(this.configFolder, "drafts", createHash("sha256").update(project).digest("hex").slice(0, 16));
  }
}
