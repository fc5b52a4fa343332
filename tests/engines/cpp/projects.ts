import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { exportedFiles } from "../../../host/export/export-project.ts";
import { assembleProject } from "../../../schemas/project.ts";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sortie-cpp-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** `byKind` has the documents of each kind of file, by name. */
export function projectOf(byKind) {
  const files = Object.entries({ project: { sortie: { engine: "cpp" } }, ...byKind }).flatMap(([kind, documents]) =>
    Object.entries(documents).map(([name, document]) => ({
      kind,
      name,
      document: { format: `sortie.${kind}`, version: 1, ...document },
    })),
  );
  return assembleProject(files);
}

export const exported = (project, path = "programs.txt") =>
  exportedFiles(project).find((file) => file.path === path).text;
