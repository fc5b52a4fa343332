import { compile } from "../../compiler/compile.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import type { ProgramFile } from "../../schemas/program/program-file.ts";

/** Compiled from the bundle rather than the project, so that both hold the same behaviours. */
export function programsOf(
  { format: _format, version: _version, behaviours, ...rest }: Bundle,
  catalogue: Catalogue,
): ProgramFile {
  const sources = new Map(Object.entries(behaviours));
  const specs = new Map(catalogue.nodes);
  // Only the game knows whether its composite runs several children at once, so each child gets room of its own.
  for (const { type, kind } of rest.nodes) {
    const spec = specs.get(type);
    if (spec && kind === "composite") specs.set(type, { ...spec, concurrent: true });
  }
  const programs = [...sources.keys()].map((name) => [
    name,
    compile(name, sources, { ...catalogue, nodes: specs }).program,
  ]);
  return { ...rest, programs: Object.fromEntries(programs), behavioursJson: JSON.stringify(behaviours) };
}
