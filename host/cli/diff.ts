import type { Command } from "commander";
import { diffBehaviours } from "../../schemas/diff/diff.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { FORMATS } from "../../schemas/formats/kinds.ts";
import { readStoredFile } from "../contract.ts";
import { readTextFile } from "../files/read-folder.ts";
import { catalogueAround } from "./inputs.ts";
import { JSON_OPTION } from "./options.ts";
import { colours, printable, printJson } from "./output.ts";
import { Stopped } from "./problems.ts";

const MARKS = { added: colours.green("+"), removed: colours.red("-"), changed: colours.yellow("~") };

/** It need only be readable: a behaviour with a dangling target can still be compared. */
async function readBehaviour(path: string): Promise<Behaviour> {
  const file = readStoredFile(await readTextFile(path, path));
  if (!file.document) throw new Stopped({ problems: file.problems, folder: "" });
  if (file.kind !== "behaviour")
    throw new Error(`${path} is a ${FORMATS[file.kind].label}, and diff compares behaviours.`);
  return file.document;
}

async function diff(before: string, after: string, { json }: { json?: boolean }): Promise<void> {
  const changes = diffBehaviours(await readBehaviour(before), await readBehaviour(after), await catalogueAround(after));
  if (json) printJson({ changes });
  else console.log(changes.map(({ kind, text }) => `${MARKS[kind]} ${printable(text)}`).join("\n") || "No changes.");
}

export function addDiffCommand(program: Command): void {
  program
    .command("diff")
    .description("list what changed between two behaviours, by meaning")
    .argument("<before>", "a behaviour file")
    .argument("<after>", "a behaviour file")
    .option(...JSON_OPTION)
    .action(diff);
}
