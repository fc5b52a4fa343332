import type { Command } from "commander";
import { counted } from "../../common/counted.ts";
import { scenarioNames } from "../../schemas/project.ts";
import { planTrials, reportOn, type ScenarioReport } from "../../simulator/index.ts";
import { junitReport } from "../testing/junit.ts";
import { runOnThreads } from "../testing/threads.ts";
import { checkedProject, requireName } from "./inputs.ts";
import { JSON_OPTION, SEEDS_OPTION, USUAL_SEEDS } from "./options.ts";
import { colours, errorColours, printable, printJson, startProgress, writeResult } from "./output.ts";
import { problemLines, stopOnErrors } from "./problems.ts";

interface TestOptions {
  seeds?: number[];
  scenario?: string;
  junit?: string;
  json?: boolean;
}

const MOST_REASONS_SHOWN = 3;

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

async function test(path: string, options: TestOptions, buildFolder: string): Promise<void> {
  const { project, ...report } = await checkedProject(path);
  stopOnErrors(report);
  if (!options.json) for (const line of problemLines(report, errorColours)) console.error(line);
  const all = scenarioNames(project);
  const names = options.scenario === undefined ? all : [requireName("scenario", options.scenario, all)];
  const trials = planTrials(project, options.seeds ?? USUAL_SEEDS, names);

  const results = await runOnThreads(
    project,
    trials,
    buildFolder,
    startProgress(`Running ${counted(trials.length, "trial")}`),
  );

  const scenarios = names.map((name) => reportOn(project, name, results));
  const checks = scenarios.flatMap((scenario) => scenario.checks);
  const failed = checks.filter(({ passed }) => !passed).length;
  if (options.junit !== undefined) await writeResult(options.junit, junitReport(scenarios));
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
    .option(...SEEDS_OPTION)
    .option("--scenario <name>", "only this one")
    .option("--junit <file>", "also write the results as JUnit XML")
    .option(...JSON_OPTION)
    .action((path: string, options: TestOptions) => test(path, options, buildFolder));
}
