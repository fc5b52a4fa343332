import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import type { ImportPlan } from "../../contract.ts";
import { mergeLevel } from "./merge-level.ts";
import type { Step } from "./step.ts";

/** Also gives, in words, what both the source and Sortie have changed. `roles` are the choices to remember. */
export function addLevels(
  step: Step,
  roles: Record<string, string>,
): Pick<ImportPlan, "levels"> & { clashes: string[] } {
  const { conversion, choices, earlier, workspace, warn } = step;
  const { source, missing } = conversion;
  const clashes: string[] = [];
  const levels = (conversion.levels ?? []).map((converted) => {
    const { title, key, level, sourceObjects, incomplete } = converted;
    const former = earlier.choose(earlier.versionsOf<"level">(converted));
    const file = former?.path ?? workspace.newPath("level", title);
    const name = nameOfPath(file);
    const lost = former ? missing.filter((path) => !former.origin.missing?.includes(path)) : [];
    const neverHad = missing.filter((path) => !lost.includes(path));
    const merged = mergeLevel(
      former && workspace.asSaved("level", former.document),
      workspace.asSaved("level", { ...level, name }),
      {
        origin: {
          ...earlier.source,
          part: key || undefined,
          name,
          missing: neverHad.length > 0 ? neverHad : undefined,
          roles: Object.keys(roles).length > 0 ? roles : undefined,
        },
        incomplete: (lost.length > 0 && incomplete) || new Set(),
        prefersSource: choices.preferSource === true,
        tell: (message) => warn(source, message),
        clash(what) {
          clashes.push(`${what} in "${name}"`);
          const outcome = choices.preferSource ? "It now has this file's value." : "It stays as it is in Sortie.";
          warn(source, `${what} in "${name}" was changed both here and in Sortie. ${outcome}`);
        },
      },
    );
    workspace.write("level", file, merged, source);
    return { file, name, sourceObjects, updated: former !== undefined };
  });
  return { levels, clashes };
}
