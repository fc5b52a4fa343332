import type { CheckReport, ScenarioReport } from "../../simulator/index.ts";

/** XML 1.0 has no way at all to write most control characters. */
function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function testCase(scenario: ScenarioReport, { name, passed, failedSeeds, reasons }: CheckReport): string {
  const opening = `    <testcase classname="${escaped(scenario.name)}" name="${escaped(name)}"`;
  if (passed) return `${opening}/>`;
  const details = failedSeeds.map((seed, index) => `seed ${seed}: ${escaped(reasons[index] ?? "")}`).join("\n");
  const message = `Failed on ${failedSeeds.length} of ${scenario.seeds} seeds`;
  return `${opening}>\n      <failure message="${message}">${details}</failure>\n    </testcase>`;
}

function totals(checks: readonly CheckReport[]): string {
  return `tests="${checks.length}" failures="${checks.filter(({ passed }) => !passed).length}"`;
}

/** A suite for each scenario, and a case for each check. */
export function junitReport(scenarios: readonly ScenarioReport[]): string {
  const suites = scenarios.flatMap((scenario) => [
    `  <testsuite name="${escaped(scenario.name)}" ${totals(scenario.checks)}>`,
    ...scenario.checks.map((check) => testCase(scenario, check)),
    "  </testsuite>",
  ]);
  const opening = `<testsuites name="sortie" ${totals(scenarios.flatMap(({ checks }) => checks))}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', opening, ...suites, "</testsuites>", ""].join("\n");
}
