import { isRecord } from "../../../common/records.ts";
import { dimensionsOf } from "../../../schemas/catalogue/own-nodes.ts";
import type { Project } from "../../../schemas/project.ts";

/** The fields of a behaviour that lead to its nodes, states and transitions. */
const HOLDERS = new Set(["root", "background", "children", "states", "transitions", "do", "enter", "exit", "actions"]);

/** Without the names, notes and marks that are only for people to read. A parameter that is called "name" stays. */
function withoutLabels(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutLabels);
  if (!isRecord(value)) return value;
  const { name: _name, note: _note, intended: _intended, ...fields } = value;
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [
      key,
      HOLDERS.has(key) ? withoutLabels(field) : withoutNotes(key, field),
    ]),
  );
}

/** Of a behaviour's variables, or a level's objects. */
function withoutNotes(key: string, list: unknown): unknown {
  if ((key !== "variables" && key !== "objects") || typeof list !== "object" || !list) return list;
  return Object.entries(list).map(([name, item]) => [name, isRecord(item) ? { ...item, note: undefined } : item]);
}

/**
 * All that a scenario's run can depend on, as text to compare. Any file whose name is quoted in a used one counts as used:
 * that errs on the safe side, and needs no list of the fields that refer to files. With `labels`, also what only changes its wording.
 */
export function usedByRun(project: Project, scenarioName: string | undefined, { labels = false } = {}): string {
  const scenario = project.scenario.get(scenarioName ?? "");
  const textOf = (document: object | undefined) => {
    const fields = { ...document, editor: undefined, checks: undefined };
    return JSON.stringify(labels ? fields : withoutLabels(fields));
  };
  const used = [
    textOf(scenario),
    textOf(project.level.get(scenario?.level ?? "")),
    ...Array.from(project.catalogue.values(), textOf),
  ];
  const others = new Set<[string, object]>([...project.agent, ...project.behaviour, ...project.formation]);
  for (const text of used) {
    for (const entry of others) {
      if (text.includes(JSON.stringify(entry[0])) && others.delete(entry)) used.push(textOf(entry[1]));
    }
  }
  return [...used, dimensionsOf(project)].join("\n");
}

/** Whether the runs of a scenario, and what its checks make of them, are the same in both. */
export function givesSameResults(before: Project, after: Project, scenario: string): boolean {
  const basisIn = (project: Project) =>
    usedByRun(project, scenario) + JSON.stringify(project.scenario.get(scenario)?.checks);
  return before === after || basisIn(before) === basisIn(after);
}
