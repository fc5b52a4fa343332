import { parseArgs } from "node:util";
import { compilingRows } from "./compiling.ts";
import { cppRows } from "./cpp.ts";
import { crowdRows } from "./crowds.ts";
import { csharpRows } from "./csharp.ts";
import { debuggerFigures } from "./debugger.ts";
import { flockRows } from "./flock/run.ts";
import { BY_HANDLERS } from "./logic/implementations.ts";
import { logicRows } from "./logic/run.ts";
import { pathRows } from "./paths.ts";
import { projectSizeRows } from "./project-size.ts";
import { recordingRows } from "./recording.ts";
import { sampleRows } from "./samples.ts";
import { speedTable } from "./speed-table.ts";

/** Each times its own runtime, and gives rows for `speedTable`. */
const PORT_ROWS = { csharp: csharpRows, cpp: cppRows };

const { values } = parseArgs({
  options: { json: { type: "boolean" }, quick: { type: "boolean" }, runtime: { type: "string", default: "js" } },
});
const isPort = values.runtime !== "js";
if (isPort && !Object.hasOwn(PORT_ROWS, values.runtime)) {
  console.error(`--runtime must be one of js, ${Object.keys(PORT_ROWS).join(", ")}.`);
  process.exit(2);
}
const speeds = isPort
  ? PORT_ROWS[values.runtime](values.quick)
  : [...logicRows(values.quick), ...flockRows(values.quick)];
const rows = speeds.filter((row) => row.implementation !== BY_HANDLERS);
const byHandlers = speeds.filter((row) => row.implementation === BY_HANDLERS);
// A quick run has time only for the comparison with the peers.
const others =
  values.quick || isPort
    ? {}
    : {
        compiling: compilingRows(9),
        samples: sampleRows(11),
        paths: pathRows(),
        crowds: crowdRows(),
        debugging: debuggerFigures(10),
        recording: recordingRows(101),
        projects: projectSizeRows(3),
      };

if (values.json) console.log(JSON.stringify({ rows, byHandlers, ...others }, null, 2));
else {
  console.log(speedTable(speeds));
  for (const table of Object.values(others)) console.table(table);
}
if (speeds.some((row) => !row.checksumOk)) process.exitCode = 1;
