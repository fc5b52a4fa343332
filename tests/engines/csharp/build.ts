import { join, resolve } from "node:path";
import { built, run } from "../tools.ts";

export const SOURCES = ["Directory.Build.props", "Package", "Sortie"].map((part) => join("engines/csharp", part));

/** Leaves no build server running. */
export const dotnet = (command, args, options) =>
  run("dotnet", [command, ...args, "--configuration", "Release", "--disable-build-servers", "--nologo"], options);

/** Builds a project of engines/csharp, and gives its assembly. */
export function assemblyOf(project) {
  const folder = join("engines/csharp", project);
  const out = built(`csharp-${project}`, [...SOURCES, folder], (into) => dotnet("build", [folder, "--output", into]));
  return resolve(out, `Sortie.${project}.dll`);
}

/** The command that starts the test program, on "dotnet" or "mono". */
export const testProgram = (host, mode) => [host, assemblyOf("Tests"), mode];
