import { compareText } from "../../common/records.ts";
import { compile } from "../../compiler/compile.ts";
import { isPortedSense, PORTED_NODES } from "../../schemas/catalogue/ports.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import type { Program } from "../../schemas/program/program.ts";
import type { ProgramFile, Supplied } from "../../schemas/program/program-file.ts";

const inOrder = (names: Iterable<string>) => [...new Set(names)].sort(compareText);

/** A replacer for JSON, which also leaves out all that runs. A parameter may itself be called "description". */
const withoutHelp = (key: string, value: unknown) => (key === "description" && typeof value === "string" ? "" : value);

/** All that the project declares, and whatever else its programs ask for. */
function suppliedTo(
  programs: Program[],
  declared: Pick<Bundle, "nodes" | "senses" | "queries">,
  catalogue: Catalogue,
): Supplied {
  const types = [...declared.nodes, ...programs.flatMap(({ nodeTypes }) => nodeTypes)].map(({ type }) => type);
  const functions = [...Object.keys(declared.queries ?? {}), ...programs.flatMap((program) => program.functions)];
  const read = programs.flatMap(({ variables }) => variables.filter(({ scope }) => scope === "sense"));
  const sensesOf = (body: string) =>
    Object.entries(catalogue.bodies.get(body)?.senses ?? {}).filter(
      ([name]) => isPortedSense(body, name) || read.some((sense) => sense.body === body && sense.name === name),
    );
  const supplied = {
    nodes: inOrder([...types, ...PORTED_NODES])
      .flatMap((type) => catalogue.nodes.get(type) ?? [])
      .map((spec) => spec.supplied ?? spec),
    bodies: inOrder([...programs, ...read].flatMap(({ body }) => body ?? [])).map((type) => ({
      type,
      senses: Object.fromEntries(sensesOf(type)),
    })),
    functions: inOrder(functions).flatMap((name) => catalogue.functions.get(name) ?? []),
    senses: Object.fromEntries(Object.keys(declared.senses ?? {}).map((name) => [name, catalogue.senses?.get(name)])),
  };
  return JSON.parse(JSON.stringify(supplied, withoutHelp));
}

/** Compiled from the bundle rather than the project, so that both hold the same behaviours. */
export function programsOf(
  { format: _format, version: _version, behaviours, ...rest }: Bundle,
  catalogue: Catalogue,
): ProgramFile & { supplied: Supplied } {
  const sources = new Map(Object.entries(behaviours));
  const specs = new Map(catalogue.nodes);
  // Only the game knows whether its composite runs several children at once, so each child gets room of its own.
  for (const { type, kind } of rest.nodes) {
    const spec = specs.get(type);
    if (spec && kind === "composite") specs.set(type, { ...spec, concurrent: true });
  }
  const forGame = { ...catalogue, nodes: specs };
  const programs = [...sources.keys()].map((name) => compile(name, sources, forGame).program);
  return {
    ...rest,
    programs: Object.fromEntries(programs.map((program) => [program.name, program])),
    supplied: suppliedTo(programs, rest, forGame),
    behavioursJson: JSON.stringify(behaviours),
  };
}
