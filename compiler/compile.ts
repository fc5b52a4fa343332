// Behaviour in, program out. It reads the files into elements, gives those their slots, and has each rule write its code.
import { didYouMean } from "../common/suggest.ts";
import type { Catalogue } from "../schemas/catalogue/specs.ts";
import type { Behaviour } from "../schemas/formats/behaviour-types.ts";
import { LoadError, type Program } from "../schemas/program/program.ts";
import { calleeOf } from "../schemas/subtrees.ts";
import { walkFile } from "../schemas/walk.ts";
import { Builder } from "./core/builder.ts";
import type { Element, Node, Variable } from "./core/elements.ts";
import type { Fact } from "./core/facts.ts";
import { Inventory } from "./core/inventory.ts";
import { Unit } from "./core/unit.ts";
import { Assembler } from "./output/assemble.ts";
import { layOut } from "./output/layout.ts";
import { readBackground, readRoot } from "./reading/tree.ts";

/** A program, and what the debugger needs to put its numbers into words. */
export interface Compilation {
  program: Program;
  root: Node;
  background: readonly Node[];
  /** An element's index is one more than its place here. */
  elements: readonly Element[];
  variables: readonly Variable[];
  facts: readonly Fact[];
}

/** Names all of them at once, so that a programmer sees the whole job. */
function refuseUnknownTypes(name: string, behaviours: ReadonlyMap<string, Behaviour>, catalogue: Catalogue): void {
  const unknown = new Set<string>();
  const used = new Set([name]);
  for (const each of used) {
    const behaviour = behaviours.get(each);
    for (const { kind, element, absent } of behaviour ? walkFile(behaviour) : []) {
      if (kind !== "node" || absent) continue;
      if (!catalogue.nodes.has(element.type)) unknown.add(element.type);
      used.add(calleeOf(element) ?? name);
    }
  }
  if (unknown.size === 0) return;
  throw new LoadError(name, undefined, `These node types are not registered: ${[...unknown].join(", ")}.`);
}

/** Throws a LoadError if it cannot run. A program that `explains` does the same, on the same slots, and reports facts. */
export function compile(
  name: string,
  behaviours: ReadonlyMap<string, Behaviour>,
  catalogue: Catalogue,
  explains = false,
): Compilation {
  const behaviour = behaviours.get(name);
  if (!behaviour)
    throw new LoadError(name, undefined, `There is none of that name.${didYouMean(name, behaviours.keys())}`);
  const code = new Builder(explains, catalogue.dimensions ?? 2);
  const inventory = new Inventory(behaviours, catalogue, code);
  const unit = new Unit(inventory, name, behaviour);
  refuseUnknownTypes(name, behaviours, catalogue);
  const root = readRoot(unit);
  const background = readBackground(unit);
  for (const work of inventory.afterReading) work();
  const program = new Assembler(inventory).program(root, background, layOut([root, ...background], inventory));
  return { program, root, background, elements: inventory.elements, variables: inventory.variables, facts: code.facts };
}
