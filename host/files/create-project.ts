import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { writeDocument } from "../../schemas/files/write.ts";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { emptyProject } from "../../schemas/templates.ts";
import { attempt } from "../failure.ts";
import { excerptOf } from "./excerpt.ts";
import { isProject, kindOnDisk } from "./paths.ts";
import { listFiles, readProjectFolder } from "./read-folder.ts";
import { replaceFiles } from "./write-whole.ts";

/** An empty project has no nodes, so no catalogue has a say in how it is written. */
const NO_NODES = { nodes: new Map(), bodies: new Map(), functions: new Map() };

export interface Origin {
  /** Unless it is a whole copy. By default its folder's. */
  name?: string;
  /** A project to copy. */
  source?: string;
  /** Only these are copied, with what they need. */
  scenarios?: readonly string[];
}

async function contentsOf(
  folder: string,
  { name = basename(folder), source, scenarios }: Origin,
): Promise<[string, string | Buffer][]> {
  if (source === undefined) {
    const files = emptyProject(name);
    return files.map(({ path, kind, document }) => [path, writeDocument(kind, document, NO_NODES)]);
  }
  if (scenarios) {
    const { files } = await readProjectFolder(source);
    return excerptOf(
      files.map(({ path, text }) => [path, text]),
      scenarios,
      name,
    );
  }
  const paths = await listFiles(source, () => true);
  return Promise.all(paths.map(async (path) => [path, await readFile(join(source, path))]));
}

/** Other files, such as a README, may be in the folder already; none is replaced. */
export async function createProject(folder: string, origin: Origin): Promise<void> {
  await attempt(`make a project in ${folder}`, async () => {
    if ((await kindOnDisk(folder)) === "file") throw new Error("it is a file, not a folder");
    if (await isProject(folder)) throw new Error("it holds a project already");
    const contents = await contentsOf(folder, origin);
    for (const [path] of contents) {
      if (await kindOnDisk(join(folder, path))) throw new Error(`its ${path} would be overwritten`);
    }
    // The project file comes last, so that a copy which fails half way is never taken for a project.
    contents.sort(([a], [b]) => Number(a === PROJECT_FILE) - Number(b === PROJECT_FILE));
    await replaceFiles(contents.map(([path, content]) => ({ location: join(folder, path), content })));
  });
}
