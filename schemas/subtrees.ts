import { sortedEntries } from "../common/records.ts";
import type { ParamSpec } from "./catalogue/specs.ts";
import type { Behaviour, BehaviourNode, Variable } from "./formats/behaviour-types.ts";
import { isCollection } from "./formats/shapes.ts";
import { walkFile } from "./walk.ts";

/** The parameter of a subtree node that names its file. The file's inputs are the node's other parameters. */
export const CALLEE_PARAM = "behaviour";
export const INPUT_NAME_TAKEN = `An input cannot be called "${CALLEE_PARAM}": a Subtree node keeps its file under that name.`;

/** The name of the behaviour that `node` runs, if it is a subtree. */
export function calleeOf(node: BehaviourNode): string | undefined {
  const name = node.type === "subtree" ? node.params?.behaviour : undefined;
  return typeof name === "string" ? name : undefined;
}

const calleesByFile = new WeakMap<Behaviour, string[]>();

export function calleesOf(behaviour: Behaviour): string[] {
  let callees = calleesByFile.get(behaviour);
  if (!callees) {
    const nodes = walkFile(behaviour).flatMap((visit) => (visit.kind === "node" && !visit.absent ? visit.element : []));
    callees = [...new Set(nodes.flatMap((node) => calleeOf(node) ?? []))];
    calleesByFile.set(behaviour, callees);
  }
  return callees;
}

/** `name` and every behaviour that it runs, directly or not, each with the one that first leads to it. */
export function behavioursFrom(
  name: string,
  behaviours: ReadonlyMap<string, Behaviour>,
): Map<string, string | undefined> {
  const callers = new Map<string, string | undefined>([[name, undefined]]);
  for (const caller of callers.keys()) {
    const behaviour = behaviours.get(caller);
    for (const callee of behaviour ? calleesOf(behaviour) : []) if (!callers.has(callee)) callers.set(callee, caller);
  }
  return callers;
}

export function inputsOf(callee: Behaviour): [string, Variable][] {
  return sortedEntries(callee.variables).filter(([, variable]) => variable.scope === "input");
}

/** A behaviour's inputs, as further parameters of a subtree node that runs it. */
export function inputParams(callee: Behaviour): Record<string, ParamSpec> {
  return Object.fromEntries(
    inputsOf(callee).map(([name, { type, unit, note }]) => {
      const about = { label: name, unit, description: note, optional: true };
      return [
        name,
        isCollection(type) ? { ...about, type: "variable", holds: [type], isBinding: true } : { ...about, type },
      ];
    }),
  );
}
