import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import writeFileAtomic from "write-file-atomic";
import { scenarioNames } from "../../schemas/project.ts";
import { planTrials, reportOn, type ScenarioReport, shareOut, type TrialResult } from "../../simulator/index.ts";
import { messageOf } from "../failure.ts";
import { junitReport } from "../testing/junit.ts";
import { startRunners } from "../testing/threads.ts";
import { checkedProject, requireName } from "./inputs.ts";
import { JSON_OPTION, LAST_SEED } from "./options.ts";
import { colours, counted, errorColours, printable, printJson, startProgress } from "./output.ts";
import { problemLines, stopOnErrors } from "./problems.ts";

interface TestOptions {
  seeds?: number[];
  scenario?: string;
  junit?: string;
  json?: boolean;
}

const MOST_SEEDS = 100_000;
const MOST_REASONS_SHOWN = 3;

function parseSeeds(text: string): number[] {
  const [, from, to = from] = /^(\d+)(?:\.\.(\d+))?$/.exec(text) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first <= last && last <= LAST_SEED && last - first < MOST_SEEDS)) {
    throw new InvalidArgumentError(`It must be a rising range such as 1..20, of at most ${MOST_SEEDS} seeds.`);
  }
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function printScenario({ name, seeds, checks }: ScenarioReport): void {
  console.log(`${colours.bold(printable(name))}${checks.length === 0 ? colours.dim("  has no checks") : ""}`);
  for (const { name, passed, share, failedSeeds, reasons } of checks) {
    const needed = share < 1 ? `, needs ${Number((share * 100).toFixed(1))} %` : "";
    const score = colours.dim(`${seeds - failedSeeds.length}/${seeds}${needed}`);
    console.log(`  ${passed ? colours.green("✓") : colours.red("✗")} ${printable(name)}  ${score}`);
    for (const [index, reason] of passed ? [] : reasons.slice(0, MOST_REASONS_SHOWN).entries()) {
      console.log(`      seed ${failedSeeds[index]}: ${printable(reason)}`);
    }
  }
}

async function writeJunit(path: string, scenarios: readonly ScenarioReport[]): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, junitReport(scenarios));
  } catch (error) {
    throw new Error(`Could not write ${path}: ${messageOf(error)}`);
  }
}

async function test(path: string, options: TestOptions, buildFolder: string): Promise<void> {
  const { project, ...report } = await checkedProject(path);
  stopOnErrors(report);
  if (!options.json) for (const line of problemLines(report, errorColours)) console.error(line);
  const all = scenarioNames(project);
  const names = options.scenario === undefined ? all : [requireName("scenario", options.scenario, all)];
  const trials = planTrials(project, options.seeds ?? parseSeeds("1..20"), names);

  const results: TrialResult[] = [];
  const progress = startProgress(`Running ${counted(trials.length, "trial")}`);
  await shareOut(trials, startRunners(project, trials.length, buildFolder), (result) => {
    progress.update(results.push(result) / trials.length);
  }).finally(progress.end);

  const scenarios = names.map((name) => reportOn(project, name, results));
  const checks = scenarios.flatMap((scenario) => scenario.checks);
  const failed = checks.filter(({ passed }) => !passed).length;
  if (options.junit !== undefined) await writeJunit(options.junit, scenarios);
  if (failed > 0) process.exitCode = 1;
  if (options.json) return printJson({ scenarios });
  scenarios.forEach(printScenario);
  console.log(`\n${counted(checks.length - failed, "check")} passed, ${failed} failed.`);
}

export function addTestCommand(program: Command, buildFolder: string): void {
  program
    .command("test")
    .description("run every scenario's checks over many seeds")
    .argument("<project>", "a project's folder")
    .option("--seeds <a..b>", "which seeds, both ends included (default: 1..20)", parseSeeds)
    .option("--scenario <name>", "only this one")
    .option("--junit <file>", "also write the results as JUnit XML")
    .option(...JSON_OPTION)
    .action((path: string, options: TestOptions) => test(path, options, buildFolder));
}
