import { join } from "node:path";
import { importInto } from "../../../host/cli/import.ts";
import { checkedProject } from "../../../host/cli/inputs.ts";
import { traceBehaviour } from "../../../simulator/index.ts";
import { scratch } from "../scratch.ts";

/** Imports a file from the disk, and reads the project back as `check` and `trace` do. */
export async function importFile(path, into = scratch(), options = {}) {
  const plan = await importInto(path, into, options);
  const { project, problems } = await checkedProject(into);
  const name = plan.behaviours[0]?.name;
  return {
    ...plan,
    project,
    errors: problems.filter(({ severity }) => severity === "error").map(({ file, message }) => `${file}: ${message}`),
    warnings: plan.problems.map(({ line, message }) => `${line}: ${message}`),
    behaviour: project.behaviour.get(name),
    level: project.level.get(plan.levels[0]?.name),
    trace: (ticks, steps = [], dt = 0.1) => [...traceBehaviour(project, name, { ticks, dt, steps })],
  };
}

/** Imports the first of these files. */
export function importing(files) {
  return importFile(join(scratch(files), Object.keys(files)[0]));
}

/** The problem that stops the import. */
export async function refusalOf(files) {
  const error = await importing(files).then(
    () => new Error("It was imported."),
    (thrown) => thrown,
  );
  if (!error.report) throw error;
  const [{ line, message }] = error.report.problems;
  return `${line}: ${message}`;
}
