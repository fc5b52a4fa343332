import { getOwn } from "../../common/records.ts";
import { isInUse, type Row, rowsOf } from "../catalogue/param-values.ts";
import type { Catalogue, ParamSpec, ParamSpecs, SharedName } from "../catalogue/specs.ts";
import { tokensOf } from "../expression/tokens.ts";
import type { Behaviour } from "../formats/behaviour-types.ts";
import { isExpression } from "../formats/values.ts";
import { misspeltValue } from "../problems/advice.ts";
import type { Fix, JsonPath } from "../problems/problem.ts";
import type { Project } from "../project.ts";
import { walkFile } from "../walk.ts";
import type { BehaviourContext, Surroundings } from "./context.ts";

const COMPLAINTS: Record<SharedName, (name: string) => string> = {
  map: (name) => `No Influence map keeps a map called "${name}".`,
  tag: (name) => `No waypoint in any level is tagged "${name}".`,
  token: (name) => `No Take turns node has the name "${name}".`,
  "listening unit": (name) => `Nobody takes orders as "${name}".`,
  "commanded unit": (name) => `Nobody gives orders to "${name}".`,
};

interface Setting {
  value: unknown;
  spec: Pick<ParamSpec, "type" | "provides" | "expects">;
  path: JsonPath;
  elementId: string;
}

/** The parameters that have a meaning, with their defaults, going down into tables. */
function settingsIn(row: Row | undefined, specs: ParamSpecs, outer: JsonPath, elementId: string): Setting[] {
  return Object.entries(specs).flatMap(([key, spec]) => {
    if (!isInUse(spec, row, specs)) return [];
    const [value, path, { columns }] = [getOwn(row, key) ?? spec.default, [...outer, key], spec];
    if (!columns) return [{ value, spec, path, elementId }];
    return rowsOf(value).flatMap((inner, at) => settingsIn(inner, columns, [...path, at], elementId));
  });
}

function settingsOf(behaviour: Behaviour, { nodes }: Catalogue): Setting[] {
  return walkFile(behaviour).flatMap((visit): Setting[] => {
    const { path, element } = visit;
    if (visit.absent || visit.kind === "state") return [];
    if (visit.kind === "transition")
      return [
        { value: visit.element.when, spec: { type: "condition" }, path: [...path, "when"], elementId: element.id },
      ];
    const { type, params } = visit.element;
    const inputs = type === "subtree" ? Object.keys(params ?? {}) : [];
    const specs = Object.fromEntries(inputs.map((label) => [label, { type: "text", label } as const]));
    return settingsIn(params, { ...specs, ...nodes.get(type)?.params }, [...path, "params"], element.id);
  });
}

function tokensIn({ value, spec: { type } }: Setting) {
  if (isExpression(value)) return tokensOf(value.expr);
  return typeof value === "string" && (type === "condition" || type === "value") ? tokensOf(value) : [];
}

/** Every text that the project could put in a variable, and so in a name that is worked out as it runs. */
function possibleTexts({ behaviour, agent, scenario, level }: Project, settings: Setting[]): string[] {
  const declared = [...behaviour.values()].flatMap(({ variables = {} }) => Object.values(variables));
  const setters = [
    ...agent.values(),
    ...[...scenario.values()].flatMap(({ agents = [], script = [] }) => [...agents, ...script]),
    ...[...level.values()].flatMap(({ objects = [] }) => objects),
  ];
  return [
    ...declared.flatMap((variable) => [variable.default, ...(variable.choices ?? [])]),
    ...setters.flatMap((setter) => ("variables" in setter ? Object.values(setter.variables ?? {}) : [])),
    ...settings.flatMap(({ value, spec }) => (spec.type === "text" && !spec.expects ? [value] : [])),
    ...settings.flatMap(tokensIn).flatMap(({ kind, value }) => (kind === "text" ? [value] : [])),
  ].filter((value) => typeof value === "string");
}

function gather({ project, catalogue }: Surroundings): Map<SharedName, Set<string>> {
  const settings = [...project.behaviour.values()].flatMap((behaviour) => settingsOf(behaviour, catalogue));
  const objects = [...project.level.values()].flatMap(({ objects = [] }) => objects);
  const tags = objects.flatMap((object) => (object.type === "waypoint" ? (object.tags ?? []) : []));
  const provided = new Map<SharedName, Set<string>>([["tag", new Set(tags)]]);
  let texts: string[] | undefined;
  for (const { value, spec } of settings) {
    if (!spec.provides) continue;
    const names = provided.get(spec.provides) ?? new Set();
    provided.set(spec.provides, names);
    if (isExpression(value)) texts ??= possibleTexts(project, settings);
    for (const name of (isExpression(value) && texts) || [String(value)]) names.add(name);
  }
  return provided;
}

const gathered = new WeakMap<Project, ReturnType<typeof gather>>();

/** Nothing while a file that might provide one is unreadable or out of sight. */
function providedNames(kind: SharedName, around: Surroundings): ReadonlySet<string> | undefined {
  const { project, namesOf } = around;
  const source = kind === "tag" ? "level" : "behaviour";
  if (project[source].size === 0 || namesOf(source)?.size !== project[source].size) return undefined;
  const provided = gathered.get(project) ?? gather(around);
  gathered.set(project, provided);
  return provided.get(kind) ?? new Set();
}

/** Maps, tags and units are declared nowhere: two places only have to spell them alike. */
export function checkSharedNames(context: BehaviourContext): void {
  const { behaviour, catalogue, findings } = context;
  for (const setting of settingsOf(behaviour, catalogue)) {
    const { value, spec, elementId } = setting;
    const path = isExpression(value) ? [...setting.path, "expr"] : setting.path;
    const expect = (kind: SharedName, name: string, offset?: number) => {
      const names = providedNames(kind, context);
      if (!names || names.has(name)) return;
      const advice = misspeltValue(COMPLAINTS[kind](name), name, names);
      const fixes = advice.fixes.map(
        (fix): Fix =>
          fix.type === "replace" && offset !== undefined
            ? { type: "respell", role: "text", from: name, to: fix.to }
            : fix,
      );
      findings.add({ severity: "warning", path, offset, ...advice, fixes, elementId });
    };
    if (spec.expects && typeof value === "string" && value !== "") expect(spec.expects, value);
    const tokens = tokensIn(setting);
    for (const [at, token] of tokens.entries()) {
      const kind = token.kind === "name" && catalogue.functions.get(token.value)?.expects;
      const first = tokens[at + 2];
      if (kind && tokens[at + 1]?.value === "(" && first?.kind === "text") expect(kind, first.value, first.start);
    }
  }
}
