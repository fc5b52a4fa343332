import { cppPort } from "./cpp/build.ts";
import { testProgram } from "./csharp/build.ts";
import { hasTools } from "./tools.ts";

/**
 * By the name that `--runtime` takes. A port has the `tools` that it needs on PATH, and `runner()`, which builds its runner
 * and gives the command that starts it, as a list of words.
 */
export const PORTS = {
  csharp: { tools: ["dotnet"], runner: () => testProgram("dotnet", "jobs") },
  mono: { tools: ["dotnet", "mono"], runner: () => testProgram("mono", "jobs") },
  cpp: cppPort("cpp"),
  "cpp-sanitised": cppPort("cpp-sanitised"),
};

/** The names of those that can run here, or of those of them that SORTIE_PORTS lists, such as "csharp,mono". */
export const availablePorts = () =>
  Object.keys(PORTS).filter(
    (name) => (process.env.SORTIE_PORTS?.split(",").includes(name) ?? true) && hasTools(PORTS[name].tools),
  );
