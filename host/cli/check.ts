import type { Command } from "commander";
import { hasErrors } from "../../schemas/problems/problem.ts";
import { kindOnDisk } from "../files/paths.ts";
import { checkedFile, checkedProject } from "./inputs.ts";
import { JSON_OPTION } from "./options.ts";
import { colours, printJson } from "./output.ts";
import { problemLines, problemsAsJson, problemTotals } from "./problems.ts";

async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const report = await ((await kindOnDisk(path)) === "folder" ? checkedProject(path) : checkedFile(path));
  if (hasErrors(report.problems)) process.exitCode = 1;
  if (json) printJson(problemsAsJson(report.problems));
  else if (report.problems.length === 0) console.log(colours.green("No problems."));
  else console.log([...problemLines(report), problemTotals(report.problems)].join("\n"));
}

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("find the errors and warnings in a project or a file")
    .argument("<path>", "a project's folder, or one file")
    .option(...JSON_OPTION)
    .action(check);
}
