import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { readProjectFile } from "../../schemas/files/read.ts";
import { kindOfPath } from "../../schemas/formats/kinds.ts";
import { assembleProject, scenarioNames } from "../../schemas/project.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { runTrial } from "../../simulator/index.ts";

export const SAMPLES = fileURLToPath(new URL("../../samples/", import.meta.url));

export const SAMPLE_NAMES = readdirSync(SAMPLES).filter((name) => existsSync(join(SAMPLES, name, "sortie.json")));

export function sampleFiles(name) {
  const paths = readdirSync(join(SAMPLES, name), { recursive: true }).filter(kindOfPath);
  return paths.map((path) => readProjectFile(path, readFileSync(join(SAMPLES, name, path), "utf8")));
}

export const sampleProject = (name) => assembleProject(sampleFiles(name));

/** A copy of the project with these nodes, states or transitions of one behaviour disabled. */
export function withDisabled(project, behaviourName, ids) {
  const behaviour = structuredClone(project.behaviour.get(behaviourName));
  const found = walkBehaviour(behaviour.root).filter(({ element }) => ids.includes(element.id));
  expect(found.map(({ element }) => element.id).sort()).toEqual(ids.toSorted());
  for (const { element } of found) element.disabled = true;
  return { ...project, behaviour: new Map(project.behaviour).set(behaviourName, behaviour) };
}

/** The reasons of the checks that fail on one seed, by the check's name. */
export function faultsOf(project, scenario, seed = 1) {
  const { checks } = project.scenario.get(scenario);
  const { faults } = runTrial(project, { scenario, seed });
  return Object.fromEntries(checks.map(({ name }, index) => [name, faults[index]]).filter(([, fault]) => fault));
}

/**
 * Proves that each scenario tests its graph. `rows` gives for each scenario a behaviour, the ids in it that the scenario
 * is about, and the check that holds with them and fails without.
 */
export function describeRows(sample, rows) {
  describe(`the ${sample} sample`, () => {
    const project = sampleProject(sample);

    test("has a row for every scenario", () => {
      expect(Object.keys(rows).sort()).toEqual(scenarioNames(project).sort());
    });

    test.each(Object.entries(rows))(
      "%s fails without its part of the graph",
      (scenario, { behaviour, disable, check }) => {
        expect(Object.keys(faultsOf(project, scenario))).not.toContain(check);
        expect(Object.keys(faultsOf(withDisabled(project, behaviour, disable), scenario))).toContain(check);
      },
    );
  });
}
