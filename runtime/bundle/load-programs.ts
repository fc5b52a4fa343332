import { messageOf } from "../../common/message-of.ts";
import { type ProgramFile, readProgramFile } from "../../schemas/program/program-file.ts";
import { libraryOf } from "../agents/library.ts";
import { BundleError } from "../agents/refusal.ts";
import type { AnyProject, Bindings, NameIn } from "./bindings.ts";
import { type Need, refuseUnregistered } from "./needs.ts";
import { LoadedProject, type LoadOptions, withHandlers } from "./project.ts";

function* needsOf({ programs }: ProgramFile): Generator<Need> {
  for (const [user, { nodeTypes, functions, variables }] of Object.entries(programs)) {
    for (const { type } of nodeTypes) yield { kind: "node", name: type, user };
    for (const name of functions) yield { kind: "function", name, user };
    for (const { name, scope, body } of variables) {
      if (scope === "sense")
        yield body === undefined ? { kind: "sense", name, user } : { kind: "body", name: body, user };
    }
  }
}

function read(text: string): ProgramFile {
  try {
    return readProgramFile(text);
  } catch (error) {
    throw new BundleError(messageOf(error));
  }
}

/** As `load`, for the text of an export's `programs.txt`. A game that calls only this ships no compiler. */
export function loadPrograms<Project extends Bindings = AnyProject, Body = unknown>(
  text: string,
  options: LoadOptions<Project, Body> = {},
): LoadedProject<Project, Body, ProgramFile<Project["levels"], NameIn<Project["agentTypes"]>>> {
  const file = read(text);
  const complete = withHandlers(file, options as LoadOptions);
  const catalogue = libraryOf(complete);
  refuseUnregistered(needsOf(file), file, complete, catalogue);
  const programs = { names: Object.keys(file.programs), catalogue, programOf: (name: string) => file.programs[name]! };
  return new LoadedProject(file, programs, complete);
}
