import { standardCatalogue } from "../../runtime/catalogue.ts";
import { readProjectFile } from "../../schemas/files/read.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { assembleProject } from "../../schemas/project.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { UsageIndex } from "../../schemas/usages/usage-index.ts";

/**
 * Of a project's texts, by path, those of some scenarios and of all that they name, however far down. The project file is
 * written anew, under the given name.
 */
export function excerptOf(
  texts: readonly [string, string][],
  scenarios: readonly string[],
  name: string,
): [string, string][] {
  const files = texts.map(([path, text]) => readProjectFile(path, text));
  const { all: usages } = new UsageIndex(files, standardCatalogue);
  const needed = new Set(
    files.filter((file) => file.kind === "catalogue" || (file.kind === "scenario" && scenarios.includes(file.name))),
  );
  for (const { path } of needed) {
    for (const usage of usages.filter(({ kind, file }) => kind === "file" && file === path)) {
      const named = files.find((file) => file.name === usage.name && usage.owners.includes(file.kind));
      if (named) needed.add(named);
    }
  }
  const paths = new Set([...needed].map(({ path }) => path));
  const { dimensions } = assembleProject(files).project.get("sortie") ?? {};
  const project = { ...blankDocument("project"), name, dimensions, scenarios: [...scenarios] };
  return [
    [PROJECT_FILE, writeDocument("project", project, standardCatalogue)],
    ...texts.filter(([path]) => paths.has(path)),
  ];
}
