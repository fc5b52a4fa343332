import { getOwn } from "../../common/records.ts";
import type { ParamSpec } from "../catalogue/specs.ts";
import type { BehaviourNode } from "../formats/behaviour-types.ts";
import { isExpression, TYPES } from "../formats/values.ts";
import type { JsonPath } from "../problems/problem.ts";
import { behavioursFrom, calleeOf, inputParams } from "../subtrees.ts";
import type { BehaviourContext } from "./context.ts";
import { extentsOf } from "./extent.ts";

function circleThrough(callee: string, { name, project }: BehaviourContext): string[] | undefined {
  if (extentsOf(project.behaviour).has(callee)) return undefined;
  const callers = behavioursFrom(callee, project.behaviour);
  if (!callers.has(name)) return undefined;
  const circle: string[] = [];
  for (let step: string | undefined = name; step !== undefined; step = callers.get(step)) circle.unshift(step);
  return [name, ...circle];
}

/** Checks the call, and gives the inputs that the node may set. */
export function checkSubtree(
  context: BehaviourContext,
  node: BehaviourNode,
  nodePath: JsonPath,
): Record<string, ParamSpec> | "unknown" {
  const { findings, behaviour, scope } = context;
  const path = [...nodePath, "params", "behaviour"];
  const fail = (message: string) => findings.error(path, message, node.id);
  if (isExpression(node.params?.behaviour) || node.params?.behaviour === "") {
    fail("A subtree needs the name of a behaviour file, given outright.");
  }
  const name = calleeOf(node);
  const callee = name === undefined ? undefined : context.project.behaviour.get(name);
  if (name === undefined || !callee) return "unknown";

  const circle = circleThrough(name, context);
  if (circle) fail(`Subtree recursion: ${circle.join(" → ")}. A behaviour cannot run itself.`);
  if (callee.body !== undefined && callee.body !== behaviour.body) {
    fail(`"${name}" is for the ${callee.body} body, so this behaviour must be too.`);
  }
  const inputs = inputParams(callee);
  for (const [input, { type }] of Object.entries(inputs)) {
    const own = getOwn(node.params, input) === undefined ? scope.variables.get(input) : undefined;
    if (own && own.type !== type) {
      fail(`The input "${input}" of "${name}" is a ${type}, but the variable here is ${TYPES[own.type].words}.`);
    }
  }
  return inputs;
}
