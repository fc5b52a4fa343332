import { resolve } from "node:path";
import type { Command } from "commander";
import { createProject } from "../files/create-project.ts";
import { installationAt } from "../installation.ts";
import { sampleFolder } from "../samples.ts";

export function addNewCommand(program: Command, buildFolder: string): void {
  program
    .command("new")
    .description("make an empty project, or a copy of a sample")
    .argument("<dir>", "the project's folder")
    .option("--sample <name>", "copy this sample, such as drone")
    .action(async (folder: string, { sample }: { sample?: string }) => {
      const { samplesFolder } = installationAt(buildFolder);
      await createProject(
        resolve(folder),
        sample === undefined ? undefined : await sampleFolder(samplesFolder, sample),
      );
      console.log(
        `Made a project in ${folder}. Open it with: sortie open ${/\s/.test(folder) ? `"${folder}"` : folder}`,
      );
    });
}
