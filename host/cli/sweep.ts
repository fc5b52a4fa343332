import { type Command, InvalidArgumentError } from "commander";
import { counted } from "../../common/counted.ts";
import type { Value } from "../../schemas/formats/values.ts";
import { type Project, scenarioNames } from "../../schemas/project.ts";
import { planSweep, type SweepRow, sweepCsv, sweepRows, tunablesOf } from "../../simulator/index.ts";
import { runOnThreads } from "../testing/threads.ts";
import { checkedProject, requireName } from "./inputs.ts";
import { JSON_OPTION, SEEDS_OPTION, USUAL_SEEDS } from "./options.ts";
import { aligned, colours, printJson, startProgress, writeResult } from "./output.ts";
import { stopOnErrors } from "./problems.ts";

type Vary = { name: string; values: string[] }[];

interface SweepOptions {
  scenario: string;
  vary: Vary;
  agent?: string;
  seeds?: number[];
  csv?: string;
  json?: boolean;
}

function parseVary(text: string, earlier: Vary = []): Vary {
  const [, name, list] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  const values = list?.split(",").map((value) => value.trim());
  if (!name || !values || values.includes(""))
    throw new InvalidArgumentError("It must be a name and its values, such as speed=10,20,30.");
  if (earlier.some((each) => each.name === name)) throw new InvalidArgumentError(`${name} is varied twice.`);
  return [...earlier, { name, values }];
}

/** Text that does not suit the variable stays text, for the sweep to refuse by name. */
function typed(project: Project, scenario: string, name: string, text: string): Value {
  const agents = project.scenario.get(scenario)?.agents ?? [];
  const [type] = agents.flatMap(({ agentType }) => tunablesOf(project, agentType).get(name)?.type ?? []);
  if (type === "boolean" && (text === "true" || text === "false")) return text === "true";
  return type === "number" && Number.isFinite(Number(text)) ? Number(text) : text;
}

function printRows(rows: readonly SweepRow[]): void {
  const measured = Object.keys(rows[0]?.metrics ?? {}).filter((name) => rows.some(({ metrics }) => metrics[name]));
  const figure = (value: number | null | undefined) =>
    typeof value === "number" ? String(Number(value.toFixed(2))) : "-";
  const body = rows.map(({ values, metrics }) => [
    ...Object.values(values).map(String),
    ...measured.map((name) => figure(metrics[name])),
  ]);
  const [heading = "", ...lines] = aligned([[...Object.keys(rows[0]?.values ?? {}), ...measured], ...body]);
  console.log([colours.dim(heading), ...lines].join("\n"));
}

async function sweep(path: string, options: SweepOptions, buildFolder: string): Promise<void> {
  const { project, ...report } = await checkedProject(path);
  stopOnErrors(report);
  const scenario = requireName("scenario", options.scenario, scenarioNames(project));
  const vary = options.vary.map(({ name, values }) => ({
    name,
    values: values.map((text) => typed(project, scenario, name, text)),
  }));
  const plan = { scenario, vary, seeds: options.seeds ?? USUAL_SEEDS, agent: options.agent };
  const trials = planSweep(project, plan);
  const results = await runOnThreads(
    project,
    trials,
    buildFolder,
    startProgress(`Running ${counted(trials.length, "trial")}`),
  );
  const rows = sweepRows(project, plan, results);
  if (options.csv !== undefined) await writeResult(options.csv, sweepCsv(rows));
  if (options.json) printJson({ rows: rows.map(({ values, metrics, agents }) => ({ values, metrics, agents })) });
  else printRows(rows);
}

export function addSweepCommand(program: Command, buildFolder: string): void {
  program
    .command("sweep")
    .description("measure a scenario for several values of a variable")
    .argument("<project>", "a project's folder")
    .requiredOption("--scenario <name>", "which one")
    .requiredOption(
      "--vary <name=values>",
      "a variable or body limit, such as speed=10,20,30; may be repeated",
      parseVary,
    )
    .option("--agent <id>", "vary and measure only this agent or group")
    .option(...SEEDS_OPTION)
    .option("--csv <file>", "also write the rows as CSV")
    .option(...JSON_OPTION)
    .action((path: string, options: SweepOptions) => sweep(path, options, buildFolder));
}
