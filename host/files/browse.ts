import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { readProjectFile } from "../../schemas/files/read.ts";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import type { FolderListing } from "../contract.ts";
import { attempt } from "../failure.ts";
import { isIgnoredName, isProject, kindOnDisk } from "./paths.ts";
import { readInProject } from "./read-folder.ts";

/** Names of folders only: a picker has no need to see files. */
export async function listFolder(folder: string): Promise<FolderListing> {
  const entries = await attempt(`open ${folder}`, () => readdir(folder, { withFileTypes: true }));
  const folders: FolderListing["folders"] = [];
  for (const entry of entries) {
    const inner = join(folder, entry.name);
    if (entry.isFile() || isIgnoredName(entry.name) || (await kindOnDisk(inner)) !== "folder") continue;
    folders.push({ name: entry.name, folder: inner, isProject: await isProject(inner) });
  }
  folders.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const parent = dirname(folder) === folder ? null : dirname(folder);
  return { folder, parent, isProject: await isProject(folder), folders };
}

export async function suggestFolder(name: string, place: string | undefined): Promise<string> {
  const home = place || process.env.SORTIE_PROJECTS_DIR || join(homedir(), "Sortie");
  const safeName = name.replace(/[<>:"/\\|?*\s\p{Cc}]+/gu, " ").replace(/^[. ]+|[. ]+$/g, "") || "Project";
  for (let number = 1; ; number++) {
    const folder = join(home, number === 1 ? safeName : `${safeName} ${number}`);
    if (!(await kindOnDisk(folder))) return folder;
  }
}

export async function describeProject(folder: string): Promise<{ name: string; description: string }> {
  const { document } = readProjectFile(PROJECT_FILE, (await readInProject(folder, PROJECT_FILE)).text);
  return { name: document?.name || basename(folder), description: document?.note ?? "" };
}
