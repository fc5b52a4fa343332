// Entry point: the editor's checks, for a bundle that did not come straight from an export, such as a mod's.
import { checkProject } from "../schemas/checks/check-project.ts";
import { parseJson } from "../schemas/files/json-text.ts";
import { readProjectFile } from "../schemas/files/read.ts";
import { BUNDLE_FIELDS, type Bundle } from "../schemas/formats/bundle-types.ts";
import { pathFor } from "../schemas/formats/kinds.ts";
import type { JsonPath, Severity } from "../schemas/problems/problem.ts";
import { blankDocument } from "../schemas/templates.ts";
import { readBundle } from "./bundle/read.ts";
import { standardCatalogue } from "./catalogue.ts";

export interface BundleProblem {
  severity: Severity;
  /** The keys that lead to the place, such as ["behaviours", "guard", "root", "type"]. */
  path: JsonPath;
  message: string;
}

function problemsOf(bundle: Bundle): BundleProblem[] {
  const places = new Map<string, JsonPath>();
  const read = (path: string, place: JsonPath, document: unknown) => {
    places.set(path, place);
    return readProjectFile(path, JSON.stringify(document));
  };
  const kinds = Object.keys(BUNDLE_FIELDS) as (keyof typeof BUNDLE_FIELDS)[];
  const files = kinds.flatMap((kind) =>
    Object.entries(bundle[BUNDLE_FIELDS[kind]]).map(([name, document]) =>
      read(pathFor(kind, name), [BUNDLE_FIELDS[kind], name], document),
    ),
  );
  const nodes = read(pathFor("catalogue", "nodes"), [], { ...blankDocument("catalogue"), nodes: bundle.nodes });
  return checkProject([nodes, ...files], standardCatalogue).map(({ severity, file, path = [], message }) => {
    return { severity, path: [...(places.get(file) ?? []), ...path], message };
  });
}

/** Takes what `load` takes, and never throws. A bundle with no problem of severity "error" can run. */
export function validateBundle(source: unknown): BundleProblem[] {
  try {
    // Text goes through the reader that limits nesting, which JSON.parse does not.
    const parsed = typeof source === "string" ? parseJson(source.trim()) : { ok: true as const, value: source };
    if (!parsed.ok) return [{ severity: "error", path: [], message: parsed.message }];
    return problemsOf(readBundle(parsed.value));
  } catch (error) {
    return [{ severity: "error", path: [], message: (error as Error).message }];
  }
}
