import { getOwn, toList } from "../../common/records.ts";
import { entryCalled, makerCalled } from "../cast.ts";
import { paramValues } from "../catalogue/param-values.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import { scopeOf } from "../expression/scope.ts";
import { tokensOf } from "../expression/tokens.ts";
import type { ProjectFile } from "../files/read.ts";
import { forEachField } from "../files/shape.ts";
import type { Behaviour, BehaviourNode } from "../formats/behaviour-types.ts";
import type { CatalogueFile } from "../formats/catalogue.ts";
import { EVENT_FIELDS } from "../formats/events.ts";
import type { Reference } from "../formats/fields.ts";
import { FORMATS } from "../formats/kinds.ts";
import type { Level } from "../formats/level.ts";
import type { Scenario } from "../formats/scenario.ts";
import { isExpression } from "../formats/values.ts";
import type { JsonPath } from "../problems/problem.ts";
import type { Project } from "../project.ts";
import { behavioursFrom, calleeOf, inputParams } from "../subtrees.ts";
import { walkBehaviour, walkFile } from "../walk.ts";
import type { Mention } from "./usage.ts";

type Place = Pick<Mention, "path" | "elementId" | "level" | "group">;

/** Gathers the names that one file mentions. */
class Collector {
  readonly found: Mention[] = [];

  constructor(
    private readonly project: Project,
    private readonly catalogue: Catalogue,
  ) {}

  private add(
    kind: Mention["kind"],
    name: string,
    owners: string[],
    at: Place,
    spelling: Mention["spelling"] = "value",
  ) {
    this.found.push({ kind, name, owners, spelling, ...at });
  }

  private reference(to: Reference, name: string, at: Place): void {
    if ("file" in to) this.add("file", name, [to.file], at);
    else this.add("object", name, [to.object], at);
  }

  /** By tokens, so that an expression with a slip in its grammar still follows a rename. */
  private expression(source: string, owners: string[], at: Place, hidden: object = {}): void {
    const tokens = tokensOf(source);
    const isSymbol = (index: number, value: string) =>
      tokens[index]?.kind === "symbol" && tokens[index].value === value;
    for (const [index, { kind, value, start, end }] of tokens.entries()) {
      const isEvent =
        value === "event" && isSymbol(index + 1, ".") && Object.hasOwn(EVENT_FIELDS, tokens[index + 2]?.value ?? "");
      if (
        kind === "name" &&
        !isEvent &&
        !isSymbol(index + 1, "(") &&
        !isSymbol(index - 1, ".") &&
        !Object.hasOwn(hidden, value)
      )
        this.add("variable", value, owners, at, { start, end });
      if (kind === "name" && isSymbol(index + 1, "(")) this.add("function", value, [""], at, { start, end });
      if (kind === "text" && isSymbol(index - 1, "(") && this.takesState(tokens[index - 2]?.value))
        this.add("state", value, owners, at, { start, end });
    }
  }

  private takesState(name = ""): boolean {
    return name === "in" || this.catalogue.functions.get(name)?.form === "state";
  }

  overrides(values: object | undefined, owners: string[], path: JsonPath, elementId?: string): void {
    for (const name of Object.keys(values ?? {}))
      this.add("variable", name, owners, { path: [...path, "variables", name], elementId }, "key");
  }

  private behavioursOf(agentType: unknown): string[] {
    return [...toList(this.project.agent.get(String(agentType))?.behaviour)];
  }

  references({ kind, document }: ProjectFile, level: string | undefined): void {
    forEachField(FORMATS[kind].schema, document, ({ path, value, shape, elementId }) => {
      const to = shape?.meta.refersTo;
      if (to && typeof value === "string") this.reference(to, value, { path, elementId, level });
    });
  }

  private node(node: BehaviourNode, path: JsonPath, own: string, readable: ReadonlyMap<string, unknown>): void {
    const specs = this.catalogue.nodes.get(node.type)?.params;
    const at = (...keys: JsonPath) => ({ path: [...path, "params", ...keys], elementId: node.id });
    this.add("node", node.type, [""], { path: [...path, "type"], elementId: node.id });
    for (const { value, spec, path: keys } of paramValues(node.params, specs)) {
      if (isExpression(value)) this.expression(value.expr, [own], at(...keys, "expr"));
      if (typeof value !== "string" || !spec) continue;
      if (spec.refersTo) this.reference(spec.refersTo, value, at(...keys));
      else if (spec.type === "condition" || spec.type === "value") this.expression(value, [own], at(...keys));
      else if (spec.type === "variable" || spec.type === "event") this.add(spec.type, value, [own], at(...keys));
    }
    if (node.type === "cue" && typeof node.params?.name === "string")
      this.add("cue", node.params.name, [""], at("name"));
    const calleeName = calleeOf(node) ?? "";
    const callee = this.project.behaviour.get(calleeName);
    for (const [input, { isBinding }] of Object.entries(callee ? inputParams(callee) : {})) {
      const given = getOwn(node.params, input);
      if (isBinding && typeof given === "string") this.add("variable", given, [own], at(input));
      if (given !== undefined) this.add("variable", input, [calleeName], at(input), "key");
      else if (readable.has(input)) {
        this.add("variable", input, [calleeName], at(input), "input");
        this.add("variable", input, [own], at(input), "source");
      }
    }
  }

  behaviour(own: string, behaviour: Behaviour): void {
    const readable = scopeOf(behaviour, this.catalogue).variables;
    const loose = (behaviour.editor?.loose ?? []).flatMap(({ node }, index) =>
      walkBehaviour(node, ["editor", "loose", index, "node"]),
    );
    for (const { kind, element, path } of [...walkFile(behaviour), ...loose]) {
      if (kind === "node") this.node(element, path, own, readable);
      if (kind !== "transition") continue;
      const at = (...keys: JsonPath) => ({ path: [...path, ...keys], elementId: element.id });
      for (const [index, event] of toList(element.on).entries())
        this.add("event", event, [], Array.isArray(element.on) ? at("on", index) : at("on"));
      if (element.when !== undefined) this.expression(element.when, [own], at("when"));
      for (const key of ["for", "after"] as const) {
        const duration = element[key];
        if (isExpression(duration)) this.expression(duration.expr, [own], at(key, "expr"));
      }
    }
  }

  declarations({ senses = {}, queries = {}, events = {} }: CatalogueFile): void {
    for (const name of Object.keys(events)) this.add("event", name, [], { path: ["events", name] }, "key");
    for (const [name, { standIn }] of Object.entries(senses))
      this.expression(standIn?.expr ?? "", [], { path: ["senses", name, "standIn", "expr"] });
    for (const [name, { standIn, params }] of Object.entries(queries))
      this.expression(standIn?.expr ?? "", [], { path: ["queries", name, "standIn", "expr"] }, params);
  }

  level(name: string, { objects = [] }: Level): void {
    const cast = [...this.project.scenario.values()].flatMap(({ level, agents = [] }) =>
      level === name ? agents : [],
    );
    const passing = cast.flatMap(({ agentType }) => this.behavioursOf(agentType));
    for (const [index, object] of objects.entries()) {
      const anyone = passing.length > 0 ? passing : [...this.project.behaviour.keys()];
      if (object.type === "control-point") this.overrides(object.variables, anyone, ["objects", index], object.id);
      if (object.type === "spawner")
        this.overrides(object.variables, this.behavioursOf(object.agentType), ["objects", index], object.id);
    }
  }

  /** Notes a scenario's mention of the agents called `name`, and gives their behaviours. */
  private agent(own: string, scenario: Scenario, name: string, path: JsonPath): string[] {
    const entry = entryCalled(scenario, name);
    const maker = entry ? undefined : makerCalled(this.project, scenario, name);
    if (maker) this.add("object", name, [maker.type], { path, level: scenario.level });
    this.add("agent", name, [own], { path, group: entry?.id });
    return this.behavioursOf((entry ?? maker)?.agentType);
  }

  scenario(own: string, scenario: Scenario): void {
    for (const [index, { agentType, variables }] of (scenario.agents ?? []).entries())
      this.overrides(variables, this.behavioursOf(agentType), ["agents", index]);
    for (const [index, { agent, variables, send }] of (scenario.script ?? []).entries()) {
      this.overrides(variables, this.agent(own, scenario, agent, ["script", index, "agent"]), ["script", index]);
      if (send !== undefined) this.add("event", send, [], { path: ["script", index, "send"] });
    }
    for (const [index, check] of (scenario.checks ?? []).entries()) {
      if (check.type === "no-trouble") continue;
      const owners = this.agent(own, scenario, check.agent, ["checks", index, "agent"]);
      if (check.type === "beats") this.agent(own, scenario, check.other, ["checks", index, "other"]);
      if (check.type === "holds") this.expression(check.when, owners, { path: ["checks", index, "when"] });
      if (check.type === "beats" || check.type === "metric" || check.state === undefined) continue;
      const withSubtrees = owners.flatMap((main) => [...behavioursFrom(main, this.project.behaviour).keys()]);
      this.add("state", check.state, withSubtrees, { path: ["checks", index, "state"] });
    }
  }
}

/** No file has this name, so it tells a behaviour's own variables from those of the subtrees that it runs. */
const UNSAVED = "/";

/** Where a behaviour, or a part copied from one, names its own variables, senses and states. */
export function localMentions(behaviour: Behaviour, project: Project, catalogue: Catalogue): Mention[] {
  const collector = new Collector(project, catalogue);
  collector.behaviour(UNSAVED, behaviour);
  return collector.found.filter(({ kind, owners }) => kind !== "event" && owners.includes(UNSAVED));
}

export function mentionsOf(file: ProjectFile, project: Project, catalogue: Catalogue): Mention[] {
  if (!file.document) return [];
  const collector = new Collector(project, catalogue);
  const level = file.kind === "scenario" ? file.document.level : file.name;
  if (file.kind === "behaviour") collector.behaviour(file.name, file.document);
  else collector.references(file, level);
  if (file.kind === "catalogue") collector.declarations(file.document);
  if (file.kind === "level") collector.level(file.name, file.document);
  if (file.kind === "scenario") collector.scenario(file.name, file.document);
  if (file.kind === "agent") collector.overrides(file.document.variables, [...toList(file.document.behaviour)], []);
  return collector.found;
}
