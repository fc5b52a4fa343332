import { join } from "node:path";
import { kindOfPath } from "../../schemas/formats/kinds.ts";
import { GAME_KINDS, type GameKindId } from "../../schemas/game-kinds.ts";
import type { Sample } from "../contract.ts";
import { describeProject, listFolder } from "../files/browse.ts";
import type { Origin } from "../files/create-project.ts";
import { kindOnDisk } from "../files/paths.ts";
import { listFiles } from "../files/read-folder.ts";

export async function listSamples(samplesFolder: string): Promise<Sample[]> {
  if (!(await kindOnDisk(samplesFolder))) return [];
  const projects = (await listFolder(samplesFolder)).folders.filter((each) => each.isProject);
  return Promise.all(
    projects.map(async ({ name, folder }) => {
      const scenarios = await listFiles(folder, (path) => kindOfPath(path) === "scenario");
      return { id: name, ...(await describeProject(folder)), scenarios: scenarios.length };
    }),
  );
}

async function sampleFolder(samplesFolder: string, id: string): Promise<string> {
  const ids = (await listSamples(samplesFolder)).map((sample) => sample.id);
  if (ids.includes(id)) return join(samplesFolder, id);
  throw new Error(`There is no sample "${id}". The samples are: ${ids.join(", ")}.`);
}

/** What a new project is made from: a kind of game, a whole sample, or with neither nothing. */
export async function originOf(
  samplesFolder: string,
  { sample, kind }: { sample?: string; kind?: GameKindId },
): Promise<Origin> {
  const { sample: id = sample, scenarios } = kind ? GAME_KINDS[kind] : {};
  return id === undefined ? {} : { source: await sampleFolder(samplesFolder, id), scenarios };
}
