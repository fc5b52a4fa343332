// A variable is declared under its name, so a merge would take a rename for a deletion and an addition.
import { getOwn, isRecord } from "../../common/records.ts";
import { isSame } from "./elements.ts";
import type { Versions } from "./merge.ts";

type Declaring = Record<string, unknown> & { variables: Record<string, unknown> };

const declares = (document: unknown): document is Declaring =>
  isRecord(document) && document.format === "sortie.behaviour" && isRecord(document.variables);

/** Whether some text differs between the two versions by just that name. */
function hasRespelling(before: unknown, after: unknown, from: string, to: string): boolean {
  if (typeof before === "string") return before !== after && before.replaceAll(from, () => to) === after;
  if (typeof before !== "object" || typeof after !== "object" || !before || !after) return false;
  const others = after as Record<string, unknown>;
  return Object.entries(before).some(([key, field]) => hasRespelling(field, getOwn(others, key), from, to));
}

/** New variables are often declared alike, so only a use that changed with the declaration shows a rename. */
function renamesIn(before: Declaring, after: Declaring): [from: string, to: string][] {
  const added = Object.keys(after.variables).filter((name) => !Object.hasOwn(before.variables, name));
  return Object.entries(before.variables).flatMap(([from, declaration]): [string, string][] => {
    if (Object.hasOwn(after.variables, from)) return [];
    const isSuccessor = (name: string) =>
      isSame(getOwn(after.variables, name), declaration) &&
      hasRespelling([before.root, before.background], [after.root, after.background], from, name);
    const to = added.find(isSuccessor);
    return to === undefined ? [] : [[from, to]];
  });
}

function redeclared(document: Declaring, from: string, to: string): Declaring {
  const entries = Object.entries(document.variables).map(([name, each]) => [name === from ? to : name, each]);
  return { ...document, variables: Object.fromEntries(entries) };
}

/** The three versions of a behaviour, with a variable that one side renamed declared under its new name in all. */
export function shareVariableRenames(versions: Versions): Versions {
  const { base, mine, theirs } = versions;
  if (!declares(base) || !declares(mine) || !declares(theirs)) return versions;
  const shared = { base, mine, theirs };
  for (const [renamer, other] of [
    ["mine", "theirs"],
    ["theirs", "mine"],
  ] as const) {
    for (const [from, to] of renamesIn(shared.base, shared[renamer])) {
      if (!Object.hasOwn(shared[other].variables, from) || Object.hasOwn(shared[other].variables, to)) continue;
      shared.base = redeclared(shared.base, from, to);
      shared[other] = redeclared(shared[other], from, to);
    }
  }
  return shared;
}
