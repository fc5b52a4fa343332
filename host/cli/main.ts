#!/usr/bin/env node
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json" with { type: "json" };
import { addCheckCommand } from "./check.ts";
import { addDiffCommand } from "./diff.ts";
import { addExportCommand } from "./export.ts";
import { addFormatCommand } from "./format.ts";
import { addImportCommand } from "./import.ts";
import { addNewCommand } from "./new.ts";
import { addNodesCommand } from "./nodes.ts";
import { addOpenCommand } from "./open.ts";
import { endQuietlyWhenUnread } from "./output.ts";
import { addPathCommand } from "./path.ts";
import { reportFailure } from "./problems.ts";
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
  addExportCommand,
  addTestCommand,
  addSweepCommand,
  addReplayCommand,
  addWhyCommand,
  addPathCommand,
  addDiffCommand,
];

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
