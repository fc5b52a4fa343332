import { compile } from "../../compiler/compile.ts";
import { catalogueFor } from "../../runtime/bundle/behaviour-runtime.ts";
import { writeProgramFile } from "../../schemas/program/program-file.ts";
import { assemblyOf } from "../engines/csharp/build.ts";
import { run } from "../engines/tools.ts";
import { AGENTS } from "./contest.ts";
import { behaviours } from "./logic/behaviours.ts";
import { CHECKSUMS } from "./logic/signal.ts";
import { nodes } from "./logic/sortie.ts";

const WORKLOADS = ["fsm", "hsm", "bt"];

/** engines/csharp/Benchmarks does the timing. */
export function csharpRows(isQuick) {
  const byWorkload = (make) => Object.fromEntries(WORKLOADS.map((name) => [name, make(name)]));
  const sources = new Map(Object.entries(behaviours));
  const programs = byWorkload((name) => compile(name, sources, catalogueFor({ nodes })).program);
  const input = JSON.stringify({
    programs: writeProgramFile({ nodes: [], programs, agentTypes: {}, levels: {}, formations: {} }),
    checksums: byWorkload((name) => CHECKSUMS[name]),
    agents: AGENTS,
    turns: isQuick ? 3 : 15,
  });
  return JSON.parse(run("dotnet", [assemblyOf("Benchmarks")], { input }));
}
