import { getOwn } from "../../common/records.ts";
import type { ParamSpecs } from "../../schemas/catalogue/specs.ts";
import { rowOf } from "../../schemas/formats/shapes.ts";
import { LoadError, type Program, type ProgramParam, type ProgramValue } from "../../schemas/program/program.ts";
import { maskOf, offsetOf } from "../vm/link.ts";
import { verify } from "../vm/verify.ts";
import type { SharedVariable } from "./blackboard.ts";
import type { FunctionDefinition, SenseDefinition } from "./definition.ts";
import { LoadedElement, type Operand, type VariableHandle } from "./elements.ts";
import type { Library } from "./library.ts";

export function operandOf({ type, at, start = -1 }: ProgramValue): Operand {
  return { type, start, at: offsetOf(at), mask: maskOf(at) };
}

/** Lays out supplied nodes' memory from `from` on. Branches that never run together overlap. Gives the first slot left free. */
function placeMemory(element: LoadedElement, from: number): number {
  const { activity, background, states, children, isConcurrent } = element;
  element.memoryAt = from;
  element.memoryTo = from + (element.definition?.memory ?? 0);
  const start = (activity ? [activity] : background).reduce(
    (end, beside) => placeMemory(beside, end),
    element.memoryTo,
  );
  return [...states, ...children].reduce(
    (end, inner) => Math.max(end, placeMemory(inner, isConcurrent ? end : start)),
    start,
  );
}

interface LoadedSense {
  variable: VariableHandle;
  read: SenseDefinition<unknown>["read"];
  needsBody: boolean;
  /** It is of a built-in body, so a game's own world answers it. */
  isOfWorld: boolean;
}

/** A program, joined to the nodes, senses and functions that the game supplies. Throws a LoadError if any is missing. */
export class LoadedProgram {
  readonly name: string;
  /** By index. */
  readonly elements: LoadedElement[] = [];
  /** The root, and then its background. */
  readonly tops: LoadedElement[];
  /** Its own variables and the senses that it uses, by name. */
  readonly variables = new Map<string, VariableHandle>();
  /** Those of its subtrees too. */
  readonly allVariables: VariableHandle[];
  /** The shared ones that each agent has a copy of, which are all but lists and tallies. */
  readonly shared: VariableHandle[];
  readonly senses: LoadedSense[] = [];
  readonly functions: FunctionDefinition[];
  /** Slots for each agent: the program's, and then those of the supplied nodes. */
  readonly size: number;

  constructor(
    readonly source: Program,
    library: Library,
    cellOf: (variable: SharedVariable) => number,
  ) {
    verify(source);
    this.name = source.name;
    this.allVariables = source.variables.map((variable, index) => {
      const { name, type, of, capacity = 0, unit, scope, initial, slot, owner, body } = variable;
      const isShared = scope === "team" || scope === "world";
      const row = rowOf(variable, source.dimensions);
      const itemSize = capacity && (row.width - 1) / capacity;
      const cell = isShared ? cellOf({ name, type, of, capacity, scope, initial, row }) : -1;
      const handle = {
        name,
        type,
        of,
        capacity,
        unit,
        scope,
        isShared,
        initial,
        row,
        itemSize,
        slot,
        index,
        owner,
        cell,
      };
      if (scope !== "sense") return handle;
      const sense = body === undefined ? library.senses.get(name) : getOwn(library.bodies.get(body)?.senses, name);
      this.senses.push({
        variable: handle,
        read: this.need(sense, `sense "${name}"`).read,
        needsBody: body !== undefined,
        isOfWorld: "equip" in (library.bodies.get(body ?? "") ?? {}),
      });
      return handle;
    });
    this.shared = this.allVariables.filter(({ isShared, capacity }) => isShared && capacity === 0);
    const own = this.allVariables.filter(({ scope, owner }) => scope !== "sense" && owner === 0);
    for (const variable of [...this.senses.map((sense) => sense.variable), ...own])
      this.variables.set(variable.name, variable);
    this.functions = source.functions.map((name) => {
      const found = library.functions.get(name);
      return this.need(found && "apply" in found ? found : undefined, `function "${name}"`);
    });
    for (const { type, lookAhead } of source.nodeTypes) {
      if (this.need(library.nodes.get(type), `node type "${type}"`).lookAhead === lookAhead) continue;
      throw new LoadError(
        this.name,
        undefined,
        `The node type "${type}" has another lookAhead than it was compiled for.`,
      );
    }
    for (const [index, listed] of source.elements.entries()) {
      const definition = listed.params && this.need(library.nodes.get(listed.type), `node type "${listed.type}"`);
      const element = new LoadedElement(
        listed,
        index,
        listed.parent ? this.elements[listed.parent] : undefined,
        definition,
      );
      if (listed.params) element.params = this.paramsOf(listed.params, definition?.params);
      this.elements.push(element);
    }
    this.tops = this.elements.filter(({ index, parent }) => index > 0 && !parent);
    this.size = this.placeSuppliedNodes(source.slots);
  }

  /** All that is active, outermost first. `base` is where the agent's slots start in `memory`. */
  activeIn(memory: Float64Array, base: number): LoadedElement[] {
    const found: LoadedElement[] = [];
    for (const top of this.tops) top.activeInside(memory, base, found);
    return found;
  }

  private need<Found>(found: Found | undefined, what: string): Found {
    if (found === undefined) throw new LoadError(this.name, undefined, `The ${what} is not registered.`);
    return found;
  }

  private paramsOf(row: Record<string, ProgramParam>, specs: ParamSpecs | undefined): Record<string, unknown> {
    const loaded = (param: ProgramParam, spec: ParamSpecs[string] | undefined) => {
      if (param === null) return undefined;
      // The definition's own string compares by identity, which one read from a file may not.
      if (typeof param === "string") return spec?.choices?.find((choice) => choice === param) ?? param;
      if (Array.isArray(param)) return param.map((inner) => this.paramsOf(inner, spec?.columns));
      return "variable" in param ? this.allVariables[param.variable] : operandOf(param);
    };
    return Object.fromEntries(Object.entries(row).map(([name, param]) => [name, loaded(param, getOwn(specs, name))]));
  }

  private placeSuppliedNodes(from: number): number {
    let end = from;
    for (const element of this.elements) {
      element.lastingAt = end;
      end += element.definition?.lasting ?? 0;
    }
    // An action runs beside whatever the states are doing, and beside any action that holds its machine.
    const tiers: LoadedElement[][] = [];
    for (const top of this.tops) end = placeMemory(top, end);
    const tierOf = [0];
    for (const element of this.elements.slice(1)) {
      const tier = (tierOf[element.listed.parent] ?? 0) + Number(element.role === "action");
      tierOf.push(tier);
      tiers[tier] ??= [];
      if (element.role === "action") tiers[tier].push(element);
    }
    for (const tier of tiers) {
      const start = end;
      for (const top of tier) end = Math.max(end, placeMemory(top, start));
    }
    return end;
  }
}
