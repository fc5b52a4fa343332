import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { messageOf } from "../../common/message-of.ts";
import { faultIn } from "./run-case.ts";

/** How each runtime is asked. A port adds itself here. */
const RUNTIMES = { js: faultIn };

function faultOfFile(path, runtime) {
  try {
    const given = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    const lacking = ["behaviour", "script", "expect"].find((field) => !given?.[field]);
    return lacking ? `it has no "${lacking}"` : RUNTIMES[runtime](given);
  } catch (error) {
    return messageOf(error);
  }
}

function run(given, { runtime }, command) {
  // npm runs a script in the project's folder, and says here where it was called from.
  const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : "tests/conformance/cases";
  let names = [];
  try {
    names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  } catch (error) {
    command.error(`Cannot read the folder: ${messageOf(error)}`, { exitCode: 2 });
  }
  if (names.length === 0) command.error(`${folder} has no cases: they are .json files.`, { exitCode: 2 });
  let failed = 0;
  for (const name of names.sort()) {
    const fault = faultOfFile(join(folder, name), runtime);
    if (fault) console.log(`${name}: ${fault}`);
    if (fault) failed++;
  }
  console.log(`${names.length - failed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
}

new Command("npm run conformance --")
  .description("run a folder of conformance cases")
  .argument("[folder]", "by default the project's own")
  .addOption(new Option("--runtime <name>", "the runtime to test").choices(Object.keys(RUNTIMES)).default("js"))
  .action(run)
  .parse();
