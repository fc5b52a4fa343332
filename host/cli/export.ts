import { join } from "node:path";
import { type Command, Option } from "commander";
import { counted } from "../../common/counted.ts";
import { ENGINES, type Engine } from "../../schemas/formats/engines.ts";
import { exportProject } from "../export/export-project.ts";
import { projectFolderOf } from "../files/paths.ts";
import { watchProject } from "../files/watch.ts";
import { checkedProject } from "./inputs.ts";
import { JSON_OPTION } from "./options.ts";
import { errorColours, printable, printJson } from "./output.ts";
import { problemLines, reportFailure, stopOnErrors } from "./problems.ts";

interface ExportOptions {
  out: string;
  engine?: Engine;
  watch?: boolean;
  json?: boolean;
}

async function exportOnce(path: string, { out, engine, json }: ExportOptions): Promise<void> {
  const { project, ...report } = await checkedProject(path, engine);
  stopOnErrors(report);
  const { files, changed } = await exportProject(project, report.folder, out);
  for (const line of problemLines(report, errorColours)) console.error(line);
  if (json) return printJson({ files: files.map((file) => join(out, file)) });
  const what = [counted(project.behaviour.size, "behaviour"), counted(project.level.size, "level")].join(" and ");
  console.log(printable(changed.length > 0 ? `Exported ${what} to ${out}.` : `${out} is up to date.`));
}

/** An error leaves the last good export in place, and the watch goes on. */
async function keepExporting(path: string, options: ExportOptions, command: Command): Promise<void> {
  let latest = Promise.resolve();
  const again = () => {
    latest = latest.then(() => exportOnce(path, options)).catch((error) => reportFailure(error, command));
  };
  await watchProject(await projectFolderOf(path), again);
  console.error("Watching for changes. Ctrl+C stops.");
  again();
}

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("write what a game loads, with typed bindings for its engine")
    .argument("<project>", "a project's folder")
    .requiredOption("--out <folder>", "where to write; it is made if missing")
    .addOption(new Option("--engine <name>", "in place of the one that the project names").choices(ENGINES))
    .option("--watch", "export again whenever the project changes")
    .option(...JSON_OPTION)
    .action((path: string, options: ExportOptions, command: Command) =>
      options.watch ? keepExporting(path, options, command) : exportOnce(path, options),
    );
}
