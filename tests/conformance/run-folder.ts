import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../common/message-of.ts";
import { faultIn, jobsOf } from "./run-case.ts";

export const casesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".json"))
    .sort();

async function faultOfFile(path, runner) {
  try {
    const given = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    const lacking = ["behaviour", "script", "expect"].find((field) => !given?.[field]);
    if (lacking) return `it has no "${lacking}"`;
    const answers = [];
    for (const job of jobsOf(given)) answers.push(await runner.play(job));
    return faultIn(given, answers);
  } catch (error) {
    return messageOf(error);
  }
}

/** One line for each case that fails. */
export async function* faultsIn(folder, runner) {
  for (const name of casesIn(folder)) {
    const fault = await faultOfFile(join(folder, name), runner);
    if (fault) yield `${name}: ${fault}`;
  }
}
