import { join, relative, resolve } from "node:path";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { catalogueOf } from "../../schemas/catalogue/own-nodes.ts";
import { engineOf } from "../../schemas/catalogue/ports.ts";
import { BUNDLE_FORMAT } from "../../schemas/formats/bundle-types.ts";
import type { Engine } from "../../schemas/formats/engines.ts";
import { FILE_KINDS } from "../../schemas/formats/kinds.ts";
import { jsonSchemaFor } from "../../schemas/json-schema.ts";
import { PROGRAMS_FORMAT, writeProgramFile } from "../../schemas/program/program-file.ts";
import { assembleProject, type Project } from "../../schemas/project.ts";
import { checkAll } from "../../simulator/index.ts";
import { readStoredFile } from "../contract.ts";
import { attempt } from "../failure.ts";
import { confine, isInside } from "../files/paths.ts";
import { readProjectFolder } from "../files/read-folder.ts";
import { contentAt } from "../files/staging.ts";
import { checkReplaceable, replaceFiles } from "../files/write-whole.ts";
import { BINDINGS_HEADING, bindingsOf } from "./bindings.ts";
import { bundleOf } from "./bundle.ts";
import { cppBindings } from "./cpp-bindings.ts";
import { csharpBindings } from "./csharp-bindings.ts";
import { type ExportedFile, type Generator, portBindingsOf } from "./port-bindings.ts";
import { programsOf } from "./programs.ts";

/** Each port's typed bindings. */
const GENERATORS: Partial<Record<Engine, Generator>> = { csharp: csharpBindings, cpp: cppBindings };

export function exportedFiles(project: Project, engine = engineOf(project)): ExportedFile[] {
  const catalogue = catalogueOf(project, standardCatalogue);
  const bundle = bundleOf(project, catalogue);
  const compiled = programsOf(bundle, catalogue);
  const programs = { path: "programs.txt", text: writeProgramFile(compiled), mark: PROGRAMS_FORMAT };
  if (engine !== "js") return [programs, ...(GENERATORS[engine]?.(portBindingsOf(bundle, compiled, catalogue)) ?? [])];
  return [
    { path: "bundle.json", text: `${JSON.stringify(bundle)}\n`, mark: `"${BUNDLE_FORMAT}"` },
    programs,
    { path: "bindings.ts", text: bindingsOf(bundle, catalogue), mark: BINDINGS_HEADING },
    ...(["bundle", ...FILE_KINDS] as const).map((kind) => ({
      path: `schemas/${kind}.schema.json`,
      text: `${JSON.stringify(jsonSchemaFor(kind, catalogue), null, 2)}\n`,
      mark: `"sortie.${kind}"`,
    })),
  ];
}

/** The project must have no errors. Files that are up to date are left alone, so that a game's own watcher rests. */
export async function exportProject(
  project: Project,
  projectFolder: string,
  folder: string,
  engine?: Engine,
): Promise<{ files: string[]; changed: string[] }> {
  const files = exportedFiles(project, engine);
  const stale: ExportedFile[] = [];
  for (const file of files) {
    const [root, location] = [resolve(projectFolder), resolve(folder, file.path)];
    // A link that came with the project must not choose where this is written.
    if (isInside(root, location)) await attempt(`write ${location}`, () => confine(root, relative(root, location)));
    const old = String((await attempt(`read ${location}`, () => contentAt(location))) ?? "");
    if (old !== "" && !old.includes(file.mark)) {
      throw new Error(`${join(folder, file.path)} is not from an export, and would be lost. Choose another folder.`);
    }
    if (old === file.text) continue;
    await attempt(`write ${join(folder, file.path)}`, () => checkReplaceable(location));
    stale.push(file);
  }
  await attempt(`export to ${folder}`, () =>
    replaceFiles(stale.map(({ path, text }) => ({ location: join(folder, path), content: text }))),
  );
  return { files: files.map(({ path }) => path), changed: stale.map(({ path }) => path) };
}

/** For the editor, which shows all errors itself. Only a change on disk that it has yet to see gets this far. */
export async function exportFromDisk(projectFolder: string, folder: string): Promise<void> {
  const stored = await readProjectFolder(projectFolder);
  const files = stored.files.map(readStoredFile);
  const error = [...stored.problems, ...checkAll(files)].find(({ severity }) => severity === "error");
  if (error) throw new Error(`Nothing was exported. ${error.file}, line ${error.line}: ${error.message}`);
  await exportProject(assembleProject(files), projectFolder, folder);
}
