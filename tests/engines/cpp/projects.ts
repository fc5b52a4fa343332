import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { exportedFiles } from "../../../host/export/export-project.ts";
import { assembleProject } from "../../../schemas/project.ts";

import { programFor, projectFor } from "../random-jobs.ts";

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

/** The first seeds whose behaviours cannot go round without end. Tracing or recording that takes seconds under the sanitisers. */
export function calmSeeds(count) {
  const seeds = [];
  for (let seed = 1; seeds.length < count; seed++)
    if (!programFor(projectFor(seed)).operations.includes("goes round")) seeds.push(seed);
  return seeds;
}
