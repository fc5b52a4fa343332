#!/usr/bin/env node
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json" with { type: "json" };
import { messageOf } from "../failure.ts";
import { addCheckCommand } from "./check.ts";
import { addDiffCommand } from "./diff.ts";
import { addFormatCommand } from "./format.ts";
import { addImportCommand } from "./import.ts";
import { addNewCommand } from "./new.ts";
import { addNodesCommand } from "./nodes.ts";
import { addOpenCommand } from "./open.ts";
import { endQuietlyWhenUnread, errorColours, printable, printJson } from "./output.ts";
import { problemLines, problemsAsJson, Stopped } from "./problems.ts";
import { addReplayCommand } from "./replay.ts";
import { addRunCommand } from "./run.ts";
import { addSweepCommand } from "./sweep.ts";
import { addTestCommand } from "./test.ts";
import { addTraceCommand } from "./trace.ts";
import { addWhyCommand } from "./why.ts";

const COMMANDS: ((program: Command, buildFolder: string) => void)[] = [
  addOpenCommand,
  addNewCommand,
  addCheckCommand,
  addFormatCommand,
  addTraceCommand,
  addNodesCommand,
  addRunCommand,
  addImportCommand,
  addTestCommand,
  addSweepCommand,
  addReplayCommand,
  addWhyCommand,
  addDiffCommand,
];

/** The cause always goes to standard error. With --json it is also the command's result. */
function reportFailure(error: unknown, command: Command | undefined): void {
  const isJson = command?.opts().json === true;
  if (error instanceof Stopped) {
    console.error(problemLines(error.report, errorColours).join("\n"));
    if (isJson) printJson(problemsAsJson(error.report.problems));
    return;
  }
  const message = messageOf(error);
  console.error(`${errorColours.red("error")}: ${printable(message)}`);
  if (isJson)
    printJson({ problems: [{ severity: "error", file: command.args[0] ?? "", line: 1, column: 1, message }] });
}

let running: Command | undefined;
const program = new Command("sortie")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride()
  .hook("preAction", (_program, command) => {
    running = command;
  });
for (const add of COMMANDS) add(program, dirname(fileURLToPath(import.meta.url)));

endQuietlyWhenUnread();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    process.exitCode = 1;
    reportFailure(error, running);
  }
}
