// For tools, which start many runs of one project, and need to know what their programs' numbers stand for.
import type { Catalogue } from "../schemas/catalogue/specs.ts";
import type { Behaviour } from "../schemas/formats/behaviour-types.ts";
import type { Program } from "../schemas/program/program.ts";
import { type Compilation, compile } from "./compile.ts";

type Behaviours = ReadonlyMap<string, Behaviour>;

interface Cached {
  compilation: Compilation;
  /** The files and node types that it uses. */
  names: { behaviours: string[]; types: string[] };
  inputs: unknown[];
}

const caches = { plain: new WeakMap<Behaviour, Cached>(), explaining: new WeakMap<Behaviour, Cached>() };
const compilations = new WeakMap<Program, Compilation>();

/** Documents and definitions are never changed in place, so the same objects give the same program. */
function inputsOf(name: string, names: Cached["names"], behaviours: Behaviours, catalogue: Catalogue): unknown[] {
  return [
    name,
    ...names.behaviours.map((each) => behaviours.get(each)),
    ...names.types.map((type) => catalogue.nodes.get(type)),
    ...catalogue.bodies.values(),
    ...catalogue.functions.values(),
    ...(catalogue.senses?.values() ?? []),
    catalogue.dimensions,
  ];
}

/** As `compile`, but only if something that it uses has changed. */
export function compileOnce(name: string, behaviours: Behaviours, catalogue: Catalogue, explains = false): Compilation {
  const cache = explains ? caches.explaining : caches.plain;
  const behaviour = behaviours.get(name);
  const known = behaviour && cache.get(behaviour);
  if (known) {
    const inputs = inputsOf(name, known.names, behaviours, catalogue);
    if (inputs.length === known.inputs.length && inputs.every((input, at) => input === known.inputs[at]))
      return known.compilation;
  }
  const compilation = compile(name, behaviours, catalogue, explains);
  const nodes = compilation.elements.filter((element) => element.kind === "node");
  const names = {
    behaviours: [...new Set(nodes.map((node) => node.behaviour))],
    types: [...new Set(nodes.map(({ spec }) => spec.type))],
  };
  cache.set(behaviour!, { compilation, names, inputs: inputsOf(name, names, behaviours, catalogue) });
  compilations.set(compilation.program, compilation);
  return compilation;
}

/** Of a program that came from `compileOnce`. */
export function compilationOf(program: Program): Compilation {
  const compilation = compilations.get(program);
  if (!compilation) throw new Error(`"${program.name}" was not compiled for the debugger.`);
  return compilation;
}
