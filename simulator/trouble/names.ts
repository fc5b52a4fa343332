import { toList } from "../../common/records.ts";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { catalogueOf, declarationsOf } from "../../schemas/catalogue/own-nodes.ts";
import { paramValues } from "../../schemas/catalogue/param-values.ts";
import type { Project } from "../../schemas/project.ts";
import { walkFile } from "../../schemas/walk.ts";
import type { ElementRef } from "../stage/frame.ts";

/** A node that can set a variable. */
export interface Write extends ElementRef {
  name: string;
  /** The expression, if it is a Set variable. */
  value: string | undefined;
}

/** What a whole project does with events and variables. */
interface Names {
  sent: Set<string>;
  awaited: Set<string>;
  /** By the variable's name. */
  writes: Map<string, Write[]>;
  /** The variables to which an agent type, a scenario or a level gives a value. */
  given: Set<string>;
}

function givenVariables({ agent, scenario, level }: Project): string[] {
  const setters = [
    ...agent.values(),
    ...[...scenario.values()].flatMap(({ agents = [], script = [] }) => [...agents, ...script]),
    ...[...level.values()].flatMap(({ objects = [] }) => objects),
  ];
  return setters.flatMap((setter) => ("variables" in setter ? Object.keys(setter.variables ?? {}) : []));
}

function gather(project: Project): Names {
  const { nodes } = catalogueOf(project, standardCatalogue);
  const names: Names = {
    sent: new Set(Object.keys(declarationsOf(project).events)),
    awaited: new Set(),
    writes: new Map(),
    given: new Set(givenVariables(project)),
  };
  for (const [behaviour, file] of project.behaviour) {
    for (const { kind, element, absent } of walkFile(file)) {
      if (kind === "transition" && !absent) for (const event of toList(element.on)) names.awaited.add(event);
      if (kind !== "node" || absent) continue;
      const { id, name, type, params } = element;
      for (const { value, spec } of paramValues(params, nodes.get(type)?.params)) {
        if (typeof value !== "string") continue;
        if (spec?.type === "event" && type !== "cancel")
          names[nodes.get(type)?.listens ? "awaited" : "sent"].add(value);
        if (spec?.type !== "variable") continue;
        const write = {
          behaviour,
          id,
          name: name || (nodes.get(type)?.label ?? id),
          value: type === "set" ? String(params?.value) : undefined,
        };
        names.writes.set(value, [...(names.writes.get(value) ?? []), write]);
      }
    }
  }
  return names;
}

const gathered = new WeakMap<Project, Names>();

export function namesIn(project: Project): Names {
  if (!gathered.has(project)) gathered.set(project, gather(project));
  return gathered.get(project)!;
}
