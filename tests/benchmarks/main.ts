import { parseArgs } from "node:util";
import { debuggerFigures } from "./debugger.ts";
import { flockRows } from "./flock/run.ts";
import { logicRows } from "./logic/run.ts";
import { pathRows } from "./paths.ts";
import { sampleRows } from "./samples.ts";

const { values } = parseArgs({ options: { json: { type: "boolean" }, quick: { type: "boolean" } } });
const rounds = values.quick ? 3 : 11;
const rows = [...logicRows(rounds), ...flockRows(rounds)];
const samples = sampleRows(rounds);
const paths = pathRows();
const debugging = debuggerFigures(values.quick ? 1 : 10);

function forPeople({ workload, implementation, nsPerAgentTick, bytesPerAgent, garbagePerAgentTick, checksumOk }) {
  const byHand = rows.find((row) => row.workload === workload && row.implementation === "hand");
  const rounded = (value, digits) => Number(value.toFixed(digits));
  return {
    workload,
    implementation,
    "ns / agent-tick": rounded(nsPerAgentTick, 1),
    "× hand": rounded(nsPerAgentTick / byHand.nsPerAgentTick, 2),
    "bytes / agent": rounded(bytesPerAgent, 0),
    "garbage / agent-tick": rounded(garbagePerAgentTick, 2),
    checksum: checksumOk ? "ok" : "WRONG",
  };
}

if (values.json) console.log(JSON.stringify({ rows, samples, paths, debugging }, null, 2));
else for (const table of [rows.map(forPeople), samples, paths, debugging]) console.table(table);
if (rows.some((row) => !row.checksumOk)) process.exitCode = 1;
