import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** One source file's import of another, as paths from the project's root. */
export type Import = [from: string, to: string];

export function importsUnder(layers: string[]): Import[] {
  return layers
    .filter((layer) => existsSync(layer))
    .flatMap((layer) => readdirSync(layer, { recursive: true }).map((path) => `${layer}/${path}`.replaceAll("\\", "/")))
    .filter((file) => /\.tsx?$/.test(file) && !/\/(dist|node_modules)\//.test(file))
    .flatMap((file) =>
      Array.from(
        readFileSync(file, "utf8").matchAll(/\b(?:from|import)[ (]"(\.[^"]*)"/g),
        ([, path]): Import => [file, posix.join(posix.dirname(file), path)],
      ),
    );
}

/** The two folders in which the paths part ways. A folder's own files count as one more folder in it, `folder/*`. */
function foldersOf([from, to]: Import): string[] {
  const [a, b] = [from, to].map((file) => [...file.split("/").slice(0, -1), "*"]);
  const depth = a.findIndex((name, i) => name !== b[i]);
  return depth < 0 ? [] : [a, b].map((names) => names.slice(0, depth + 1).join("/"));
}

/** Each step between folders that lies on a cycle, with one import that makes it. Imports of types count. */
export function cyclesAmong(imports: Import[]): string[] {
  const steps = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    const [from, to] = foldersOf(each);
    if (from) steps.set(from, (steps.get(from) ?? new Map()).set(to, each));
  }
  function reachableFrom(start: string) {
    const reached = new Set([start]);
    for (const folder of reached) for (const next of steps.get(folder)?.keys() ?? []) reached.add(next);
    return reached;
  }
  return [...steps].flatMap(([from, targets]) =>
    [...targets]
      .filter(([to]) => reachableFrom(to).has(from))
      .map(([to, [importer, imported]]) => `${from} → ${to} (${importer} imports ${imported})`),
  );
}
