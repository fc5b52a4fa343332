import { resolve } from "node:path";
import { Command, Option } from "commander";
import { messageOf } from "../../common/message-of.ts";
import { PORTS } from "../engines/ports.ts";
import { javaScriptRunner, PortRunner } from "../engines/runner.ts";
import { casesIn, faultsIn } from "./run-folder.ts";

function runnerFor(runtime, command) {
  if (runtime === "js") return javaScriptRunner;
  try {
    return new PortRunner(PORTS[runtime]);
  } catch (error) {
    return command.error(messageOf(error), { exitCode: 2 });
  }
}

async function run(given, { runtime }, command) {
  // npm runs a script in the project's folder, and says here where it was called from.
  const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : "tests/conformance/cases";
  let count = 0;
  try {
    count = casesIn(folder).length;
  } catch (error) {
    command.error(`Cannot read the folder: ${messageOf(error)}`, { exitCode: 2 });
  }
  if (count === 0) command.error(`${folder} has no cases: they are .json files.`, { exitCode: 2 });
  const runner = runnerFor(runtime, command);
  let failed = 0;
  for await (const fault of faultsIn(folder, runner)) {
    console.log(fault);
    failed++;
  }
  runner.close();
  console.log(`${count - failed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
}

await new Command("npm run conformance --")
  .description("run a folder of conformance cases")
  .argument("[folder]", "by default the project's own")
  .addOption(new Option("--runtime <name>", "the runtime to test").choices(["js", ...Object.keys(PORTS)]).default("js"))
  .action(run)
  .parseAsync();
