import type { Catalogue, SenseSpec } from "../../schemas/catalogue/specs.ts";
import type { Behaviour, Variable as Declaration } from "../../schemas/formats/behaviour-types.ts";
import { emptyValue, isValueOf, TYPES } from "../../schemas/formats/values.ts";
import { LIMITS } from "../../schemas/problems/limits.ts";
import { LoadError } from "../../schemas/program/program.ts";
import type { Builder } from "./builder.ts";
import { type Element, type Naming, Variable } from "./elements.ts";

/** Collects one program's elements and variables, across all its subtrees. */
export class Inventory {
  /** An element's index is one more than its place here. */
  readonly elements: Element[] = [];
  readonly variables: Variable[] = [];
  /** Shared variables and senses: each has one place, however many subtrees name it. */
  private readonly common = new Map<string, Variable>();
  private depth = 0;

  constructor(
    readonly behaviours: ReadonlyMap<string, Behaviour>,
    readonly catalogue: Catalogue,
    readonly code: Builder,
  ) {}

  add<Made extends Element>(behaviour: string, id: string, name: string | undefined, make: (naming: Naming) => Made) {
    if (this.elements.length >= LIMITS.elements) {
      throw new LoadError(behaviour, id, `With its subtrees it has over ${LIMITS.elements} nodes and states.`);
    }
    const made = make({ id, name: name || id, behaviour, index: this.elements.length + 1 });
    this.elements.push(made);
    return made;
  }

  nested(behaviour: string, id: string, work: () => void): void {
    if (++this.depth > LIMITS.nesting) throw new LoadError(behaviour, id, `It is nested over ${LIMITS.nesting} deep.`);
    work();
    this.depth--;
  }

  declare(
    behaviour: string,
    name: string,
    { type, unit, scope, default: given }: Declaration,
    owner: number,
  ): Variable {
    const initial = given === undefined ? emptyValue(type) : given;
    const isShared = scope === "team" || scope === "world";
    const twin = isShared ? this.common.get(`${scope} ${name}`) : undefined;
    const wanted = twin?.about.type ?? type;
    if (!isValueOf(wanted, initial)) {
      throw new LoadError(behaviour, undefined, `The default of "${name}" must be ${TYPES[wanted].words}.`);
    }
    return twin ?? this.addVariable({ name, type, unit, scope: isShared ? scope : "agent", initial, owner });
  }

  /** Only the senses that something reads get a slot and are worked out. */
  sense(name: string, { type, unit }: SenseSpec, body: string): Variable {
    const about = { name, type, unit, scope: "sense", initial: emptyValue(type), owner: 0, body } as const;
    return this.common.get(`sense ${name}`) ?? this.addVariable(about);
  }

  private addVariable(about: Variable["about"]): Variable {
    const variable = new Variable(this.variables.length, about);
    this.variables.push(variable);
    if (about.scope !== "agent") this.common.set(`${about.scope} ${about.name}`, variable);
    return variable;
  }
}
