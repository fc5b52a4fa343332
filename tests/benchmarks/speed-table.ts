import { AGENTS } from "./contest.ts";

const HEADINGS = [
  "Workload",
  "Implementation",
  "Agents",
  "ns per agent-tick",
  "× hand",
  "× Sortie",
  "Bytes per agent",
  "Garbage per agent-tick",
  "Checksum",
];

const shown = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
const ratio = (value) => shown(value, value < 10 ? 2 : 0);

/** As Markdown, for docs/performance.md. */
export function speedTable(rows) {
  const lines = rows.map((row) => {
    const rivals = rows.filter(({ workload, agents }) => workload === row.workload && agents === AGENTS);
    const against = (name) => row.nsPerAgentTick / rivals.find((each) => each.implementation === name).nsPerAgentTick;
    return [
      row.workload,
      row.implementation,
      shown(row.agents),
      shown(row.nsPerAgentTick),
      ratio(against("hand")),
      ratio(against("sortie")),
      shown(row.bytesPerAgent),
      ratio(row.garbagePerAgentTick),
      row.checksumOk ? "ok" : "WRONG",
    ];
  });
  return [HEADINGS, HEADINGS.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
