import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readStoredFile } from "../../../host/contract.ts";
import { exportProject } from "../../../host/export/export-project.ts";
import { readProjectFolder } from "../../../host/files/read-folder.ts";
import { assembleProject } from "../../../schemas/project.ts";
import { opened } from "../../recorder/flown.ts";
import { run } from "../tools.ts";
import { cppProgram } from "./build.ts";

/** Runs every tick of a recording again, on the JavaScript virtual machine. */
export function replayed(path) {
  const { agentTicks, departures, flight, timeline } = opened(readFileSync(path));
  return { agentTicks, departures: departures.first, isWhole: flight.isWhole, lanes: [...timeline.lanes.keys()] };
}

/** Runs the example on the stealth sample. Gives what it printed, and the path of its recording in `folder`. */
export async function playStealthExample(folder) {
  const project = assembleProject((await readProjectFolder("samples/stealth")).files.map(readStoredFile));
  await exportProject(project, "samples/stealth", folder, "cpp");
  const flight = join(folder, "gate.sortie-flight");
  return { flight, printed: run(cppProgram("stealth"), [join(folder, "programs.txt"), flight]) };
}
