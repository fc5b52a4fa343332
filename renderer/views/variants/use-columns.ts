import { useState } from "react";
import { titleOf } from "../../model/document/index.ts";
import { renameFile } from "../../model/refactor/project-edits.ts";
import type { Variant } from "./variant-edits.ts";

export interface Column {
  key: number;
  variant: Variant;
}

/**
 * Gives each variant a column that keeps its key and its place while the table is on show. Renaming a variant moves its
 * file, and must not replace or move the cell that was just clicked.
 */
export function useColumns(variants: readonly Variant[]) {
  const [keysByPath] = useState(() => new Map<string, number>());
  const columns: Column[] = [];
  for (const variant of variants.toSorted((a, b) => titleOf(a).localeCompare(titleOf(b)))) {
    const known = keysByPath.get(variant.path);
    const isFree = known !== undefined && columns.every(({ key }) => key !== known);
    const key = isFree ? known : Math.max(0, ...keysByPath.values()) + 1;
    keysByPath.set(variant.path, key);
    columns.push({ key, variant });
  }
  function rename({ key, variant }: Column, title: string): void {
    const path = renameFile(variant, title);
    // The old path keeps the key too, for undo.
    if (path !== undefined) keysByPath.set(path, key);
  }
  return { columns: columns.sort((a, b) => a.key - b.key), rename };
}
