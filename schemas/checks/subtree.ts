import { getOwn } from "../../common/records.ts";
import type { ParamSpec } from "../catalogue/specs.ts";
import { boundName } from "../expression/sources.ts";
import type { BehaviourNode } from "../formats/behaviour-types.ts";
import { isCollection, isSameKind, shapeInWords } from "../formats/shapes.ts";
import { isExpression } from "../formats/values.ts";
import type { JsonPath } from "../problems/problem.ts";
import { behavioursFrom, calleeOf, inputParams, inputsOf } from "../subtrees.ts";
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
  for (const [input, shape] of inputsOf(callee)) {
    const given = getOwn(node.params, input);
    const named = given === undefined ? input : isCollection(shape.type) ? boundName(given, shape) : undefined;
    const own = named === undefined ? undefined : scope.variables.get(named);
    const about = `The input "${input}" of "${name}" is ${shapeInWords(shape)}`;
    if (own && !isSameKind(own, shape)) fail(`${about}, but the variable here is ${shapeInWords(own)}.`);
    else if (!own && given !== undefined && isCollection(shape.type))
      findings.error(
        [...nodePath, "params", input],
        `${about}, which is never copied. Give it a variable of that type.`,
        node.id,
      );
  }
  return inputParams(callee);
}
