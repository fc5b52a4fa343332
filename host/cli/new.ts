import { resolve } from "node:path";
import type { Command } from "commander";
import { messageOf } from "../../common/message-of.ts";
import { createProject } from "../files/create-project.ts";
import { installationAt } from "../session/installation.ts";
import { sampleFolder } from "../session/samples.ts";
import { JSON_OPTION } from "./options.ts";
import { printJson } from "./output.ts";

export function addNewCommand(program: Command, buildFolder: string): void {
  const { samplesFolder } = installationAt(buildFolder);
  program
    .command("new")
    .description("make an empty project, or a copy of a sample")
    .argument("<dir>", "the project's folder")
    .option("--sample <name>", "copy this sample, such as drone")
    .option(...JSON_OPTION)
    .action(async (folder: string, { sample, json }: { sample?: string; json?: boolean }, command: Command) => {
      const misuse = (error: unknown): never => command.error(`error: ${messageOf(error)}`);
      const source = sample === undefined ? undefined : await sampleFolder(samplesFolder, sample).catch(misuse);
      await createProject(resolve(folder), { source });
      const quoted = /\s/.test(folder) ? `"${folder}"` : folder;
      if (json) printJson({ folder: resolve(folder) });
      else console.log(`Made a project in ${folder}. Open it with: sortie open ${quoted}`);
    });
}
