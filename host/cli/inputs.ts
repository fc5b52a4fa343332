import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { catalogueOf } from "../../schemas/catalogue/own-nodes.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import { checkLoneFile } from "../../schemas/checks/check-project.ts";
import type { ProjectFile } from "../../schemas/files/read.ts";
import type { Engine } from "../../schemas/formats/engines.ts";
import { kindOfPath, nameOfPath, PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import type { Problem } from "../../schemas/problems/problem.ts";
import { assembleProject, type Project } from "../../schemas/project.ts";
import { behavioursFrom, calleeOf, calleesOf } from "../../schemas/subtrees.ts";
import { walkFile } from "../../schemas/walk.ts";
import { checkAll } from "../../simulator/index.ts";
import { readStoredFile } from "../contract.ts";
import { isProjectFilePath, projectAround, projectPath } from "../files/paths.ts";
import { readProjectFolder, readTextFile } from "../files/read-folder.ts";
import type { Report } from "./problems.ts";

export interface Checked extends Report {
  project: Project;
}

/** `path` is a project's folder, or its project file. The problems are those of its folders. */
export async function readProject(
  path: string,
): Promise<{ folder: string; files: ProjectFile[]; problems: Problem[] }> {
  const folder = basename(path) === PROJECT_FILE ? dirname(path) : path;
  const { files, problems } = await readProjectFolder(folder);
  return { folder, files: files.map(readStoredFile), problems };
}

/** With an `engine`, as if the project named that one. */
export async function checkedProject(path: string, engine?: Engine): Promise<Checked> {
  const { folder, files: read, problems } = await readProject(path);
  const files = read.map((file) =>
    engine && file.kind === "project" && file.document ? { ...file, document: { ...file.document, engine } } : file,
  );
  return { folder, project: assembleProject(files), problems: [...problems, ...checkAll(files)] };
}

/** The built-in nodes, and those that the project round a file declares. */
export async function catalogueAround(path: string): Promise<Catalogue> {
  const folder = await projectAround(dirname(resolve(path)));
  return catalogueOf(assembleProject(folder ? (await readProject(folder)).files : []), standardCatalogue);
}

export function requireName(label: string, name: string | undefined, names: readonly string[]): string {
  if (name !== undefined && names.includes(name)) return name;
  if (names.length === 0) throw new Error(`The project has no ${label}. Open it in the editor to make one.`);
  throw new Error(`The project has no ${label} "${name}". It has: ${names.join(", ")}.`);
}

/** The behaviours that `file` runs, directly or not, from among the JSON files beside it. */
async function subtreesBeside(folder: string, file: ProjectFile): Promise<ProjectFile[]> {
  const entries = (await readdir(folder).catch(() => [])).filter((entry) => /\.json$/i.test(entry)).sort();
  const found = new Map([[file.name, file]]);
  for (const caller of found.values()) {
    for (const name of caller.kind === "behaviour" && caller.document ? calleesOf(caller.document) : []) {
      const named = entries.filter((entry) => nameOfPath(entry) === name);
      const entry = named.find((each) => kindOfPath(each) === "behaviour") ?? named.find((each) => !kindOfPath(each));
      if (entry && !found.has(name)) found.set(name, readStoredFile(await readTextFile(join(folder, entry), entry)));
    }
  }
  return [...found.values()].slice(1);
}

/** Outside a project only subtrees can be looked for, so what a file says of any other is taken on trust. */
function checkOutsideProject(files: readonly ProjectFile[], builtIn: Catalogue): Problem[] {
  const together = checkAll(files, builtIn);
  return files.flatMap((file) => {
    const inFile = together.filter((problem) => problem.file === file.path);
    const visits = file.kind === "behaviour" && file.document ? walkFile(file.document) : [];
    const calls = visits.flatMap((visit) => (visit.kind === "node" && calleeOf(visit.element) ? visit.element.id : []));
    const alone = checkLoneFile(file, builtIn).filter(({ elementId = "" }) => !calls.includes(elementId));
    const ofCalls = inFile.filter(({ elementId = "" }) => calls.includes(elementId));
    return [...alone, ...ofCalls].sort((a, b) => a.line - b.line || a.column - b.column);
  });
}

async function neighboursInProject(folder: string, file: ProjectFile): Promise<ProjectFile[]> {
  // A file that the project does not list, such as a copy, stands in for its namesake rather than clashing with it.
  const standsIn = !isProjectFilePath(file.path);
  const isReplaced = ({ path, kind, name }: ProjectFile): boolean =>
    path === file.path || (standsIn && kind === file.kind && name === file.name);
  return (await readProject(folder)).files.filter((other) => !isReplaced(other));
}

/** One file, seen with its project or its sibling behaviours. The problems are its own, and the errors of its subtrees. */
export async function checkedFile(path: string, dimensions?: number): Promise<Checked & { file: ProjectFile }> {
  const location = resolve(path);
  const projectFolder = await projectAround(dirname(location));
  const folder = projectFolder ?? dirname(location);
  const file = readStoredFile(await readTextFile(path, projectPath(folder, location)));
  const files = [file, ...(await (projectFolder ? neighboursInProject : subtreesBeside)(folder, file))];
  const project = assembleProject(files);

  const callees = file.kind === "behaviour" ? behavioursFrom(file.name, project.behaviour) : new Map();
  const subtreePaths = files
    .filter(({ kind, name }) => kind === "behaviour" && callees.has(name))
    .map((each) => each.path);
  const asTyped = (inner: string): string => join(dirname(path), projectPath(dirname(location), join(folder, inner)));
  const problems = (projectFolder ? checkAll : checkOutsideProject)(files, {
    ...standardCatalogue,
    dimensions,
  }).flatMap((problem) => {
    if (problem.file === file.path) return { ...problem, file: path };
    const stopsIt = problem.severity === "error" && subtreePaths.includes(problem.file);
    return stopsIt ? { ...problem, file: asTyped(problem.file) } : [];
  });
  return { folder: "", file, project, problems };
}
