import type { Variable } from "../../../schemas/formats/behaviour-types.ts";
import { isCollection, rowOf, type Shape, shapeInWords } from "../../../schemas/formats/shapes.ts";
import type { Named } from "../../../schemas/usages/usage.ts";
import { askAboutUses, usedInWords } from "../questions/ask-first.ts";
import { usageIndex } from "../refactor/project-edits.ts";

/** What the variable has been given that another type has no place for. */
function settingsOf({ type, default: value, min, max, unit, choices }: Variable): string[] {
  const hasValue = value !== undefined && JSON.stringify(value) !== JSON.stringify(rowOf({ type }).empty());
  return [
    hasValue && `its value (${JSON.stringify(value)})`,
    unit !== undefined && "its unit",
    (min !== undefined || max !== undefined) && "its range",
    choices !== undefined && "its choices",
  ].filter((words) => words !== false);
}

/** Calls `change` with the variable's new fields. It asks first if something uses the variable, or would be lost. */
export function retypeVariable(
  named: Named,
  variable: Variable,
  { type, of }: Shape,
  change: (fields: Partial<Variable>) => void,
): void {
  const retype = () =>
    change({
      type,
      of,
      capacity: isCollection(type) ? variable.capacity : undefined,
      default: rowOf({ type }).empty(),
      min: undefined,
      max: undefined,
      unit: undefined,
      choices: undefined,
    });
  const [lost, usages] = [settingsOf(variable), usageIndex().usagesOf(named)];
  const sentences = [
    lost.length > 0 && `It loses ${new Intl.ListFormat("en-GB").format(lost)}.`,
    usages.length > 0 && `It is ${usedInWords(usages)} as ${shapeInWords(variable)}.`,
  ].filter(Boolean);
  const question = {
    title: `Change the type of ${named.name}?`,
    description: sentences.join(" "),
    action: "Change type",
  };
  if (sentences.length === 0) retype();
  else askAboutUses(question, usages, retype);
}
