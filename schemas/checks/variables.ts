import { getOwn } from "../../common/records.ts";
import type { Behaviour, Variable } from "../formats/behaviour-types.ts";
import { isCollection, isSameKind, rowOf, shapeInWords, USUAL_CAPACITY } from "../formats/shapes.ts";
import type { Value } from "../formats/values.ts";
import { misspeltKey, misspeltValue } from "../problems/advice.ts";
import type { Findings } from "../problems/findings.ts";
import type { JsonPath } from "../problems/problem.ts";
import { CALLEE_PARAM, INPUT_NAME_TAKEN } from "../subtrees.ts";
import type { BehaviourContext } from "./context.ts";
import { outOfRange } from "./params.ts";

function checkValue(
  findings: Findings,
  name: string,
  variable: Variable,
  value: Value,
  path: JsonPath,
  dimensions?: number,
): void {
  const row = rowOf(variable, dimensions);
  if (!row.accepts(value)) {
    findings.error(path, `"${name}" must be ${row.words}, not ${JSON.stringify(value)}.`);
    return;
  }
  const range = outOfRange(value, variable);
  if (range) findings.warning(path, `"${name}" ${range}`);
  const { choices } = variable;
  if (typeof value === "string" && choices?.length && !choices.includes(value)) {
    findings.warning(path, misspeltValue(`"${value}" is not one of the choices of "${name}".`, value, choices));
  }
}

export function checkVariables({ behaviour, catalogue, findings, name: own, project }: BehaviourContext): void {
  const senses = catalogue.bodies.get(behaviour.body ?? "")?.senses;
  for (const [name, variable] of Object.entries(behaviour.variables ?? {})) {
    const path = ["variables", name];
    if (variable.default !== undefined)
      checkValue(findings, name, variable, variable.default, [...path, "default"], catalogue.dimensions);
    if (catalogue.senses?.has(name)) findings.warning(path, `"${name}" hides the game's sense of that name.`);
    else if (getOwn(senses, name))
      findings.warning(path, `"${name}" hides the ${behaviour.body}'s sense of that name.`);
    if (variable.scope === "input" && name === CALLEE_PARAM) findings.warning(path, INPUT_NAME_TAKEN);
    if (variable.scope !== "team" && variable.scope !== "world") continue;
    for (const [other, { variables }] of project.behaviour) {
      const twin = other === own ? undefined : getOwn(variables, name);
      if (twin?.scope !== variable.scope) continue;
      const shared = `"${name}" is shared with "${other}", where it`;
      const [capacity, twinCapacity] = [variable, twin].map((each) => each.capacity ?? USUAL_CAPACITY);
      if (!isSameKind(twin, variable)) findings.error([...path, "type"], `${shared} is ${shapeInWords(twin)}.`);
      else if (isCollection(twin.type) && capacity !== twinCapacity)
        findings.error([...path, "capacity"], `${shared} has a capacity of ${twinCapacity}.`);
    }
  }
}

/** Checks values that an agent type or scenario gives to a behaviour's variables. */
export function checkOverrides(
  findings: Findings,
  overrides: Record<string, Value> | undefined,
  behaviour: Behaviour | undefined,
  path: JsonPath,
  dimensions: number | undefined,
): void {
  for (const [name, value] of Object.entries(overrides ?? {})) {
    const variable = getOwn(behaviour?.variables, name);
    if (variable) {
      checkValue(findings, name, variable, value, [...path, name], dimensions);
      continue;
    }
    const message = `The behaviour has no variable "${name}", so this value is ignored.`;
    findings.warning([...path, name], misspeltKey(message, name, Object.keys(behaviour?.variables ?? {})));
  }
}
