import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../../compiler/compile.ts";
import { catalogueFor } from "../../runtime/bundle/behaviour-runtime.ts";
import { writeProgramFile } from "../../schemas/program/program-file.ts";
import { cppBuild, cppProgram } from "../engines/cpp/build.ts";
import { run } from "../engines/tools.ts";
import { behaviours } from "./logic/behaviours.ts";
import { CHECKSUMS } from "./logic/signal.ts";
import { nodes } from "./logic/sortie.ts";

/** The workloads fsm, hsm and bt, from the same behaviours as in JavaScript. */
export function cppRows(isQuick) {
  const sources = new Map(Object.entries(behaviours));
  const programs = [...sources.keys()].map((name) => [name, compile(name, sources, catalogueFor({ nodes })).program]);
  const file = { nodes: nodes.map(({ type, params }) => ({ type, params })), programs: Object.fromEntries(programs) };
  const path = join(cppBuild(), "workloads.txt");
  writeFileSync(path, writeProgramFile(file));
  return JSON.parse(run(cppProgram("benchmark"), [path, isQuick ? "3" : "15"])).map(
    ({ checksums, agreesWithHand, ...row }) => ({
      ...row,
      checksumOk:
        agreesWithHand &&
        Object.entries(CHECKSUMS[row.workload]).every(([agents, sum]) => checksums[agents].toString(16) === sum),
    }),
  );
}
