import type { Findings } from "../problems/findings.ts";
import type { JsonPath } from "../problems/problem.ts";

/** `path` leads to the thing that has the id. */
export function checkUniqueIds(findings: Findings, things: readonly { id: string; path: JsonPath }[]): void {
  const seen = new Set<string>();
  for (const { id, path } of things) {
    if (seen.has(id)) findings.error([...path, "id"], `Duplicate id "${id}": each must be unique in its file.`, id);
    seen.add(id);
  }
}

export function idsIn(field: string, list: readonly { id: string }[] | undefined): { id: string; path: JsonPath }[] {
  return (list ?? []).map(({ id }, index) => ({ id, path: [field, index] }));
}
