import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { messageOf } from "../../common/message-of.ts";
import { GAME_KIND_IDS, type GameKindId } from "../../schemas/game-kinds.ts";
import { createProject } from "../files/create-project.ts";
import { installationAt } from "../session/installation.ts";
import { originOf } from "../session/samples.ts";
import { JSON_OPTION } from "./options.ts";
import { printJson } from "./output.ts";

interface NewOptions {
  kind?: GameKindId;
  sample?: string;
  json?: boolean;
}

export function addNewCommand(program: Command, buildFolder: string): void {
  const { samplesFolder } = installationAt(buildFolder);
  program
    .command("new")
    .description("make an empty project, one for a kind of game, or a copy of a sample")
    .argument("<dir>", "the project's folder")
    .addOption(new Option("--kind <kind>", "start from this kind of game").choices(GAME_KIND_IDS).conflicts("sample"))
    .option("--sample <name>", "copy this sample, such as drone")
    .option(...JSON_OPTION)
    .action(async (folder: string, { json, ...wanted }: NewOptions, command: Command) => {
      const misuse = (error: unknown): never => command.error(`error: ${messageOf(error)}`);
      await createProject(resolve(folder), await originOf(samplesFolder, wanted).catch(misuse));
      const quoted = /\s/.test(folder) ? `"${folder}"` : folder;
      if (json) printJson({ folder: resolve(folder) });
      else console.log(`Made a project in ${folder}. Open it with: sortie open ${quoted}`);
    });
}
