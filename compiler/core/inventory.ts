import type { Catalogue, SenseSpec } from "../../schemas/catalogue/specs.ts";
import type { Behaviour, Variable as Declaration } from "../../schemas/formats/behaviour-types.ts";
import {
  isCollection,
  isSameKind,
  itemTypeOf,
  MOST_CAPACITY,
  rowOf,
  USUAL_CAPACITY,
} from "../../schemas/formats/shapes.ts";
import { LIMITS } from "../../schemas/problems/limits.ts";
import { LoadError } from "../../schemas/program/program.ts";
import type { Value } from "../code/values.ts";
import type { Builder } from "./builder.ts";
import { type Element, type Naming, Variable } from "./elements.ts";

/** Collects one program's elements and variables, across all its subtrees. */
export class Inventory {
  /** An element's index is one more than its place here. */
  readonly elements: Element[] = [];
  readonly variables: Variable[] = [];
  /** Shared variables and senses: each has one place, however many subtrees name it. */
  private readonly common = new Map<string, Variable>();
  /** Work that needs the whole behaviour to have been read, and must be done before it is laid out. */
  readonly afterReading: (() => void)[] = [];
  /** In the preview, the game's senses that an expression plays, in the order in which they are worked out. */
  readonly playedSenses = new Map<Variable, Value>();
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

  declare(behaviour: string, name: string, declaration: Declaration, owner: number): Variable {
    const { type, unit, scope, capacity = USUAL_CAPACITY, default: given } = declaration;
    const shape = isCollection(type) ? { type, of: itemTypeOf(declaration), capacity } : { type };
    const isShared = scope === "team" || scope === "world";
    const twin = isShared ? this.common.get(`${scope} ${name}`) : undefined;
    const fault = (reason: string) => new LoadError(behaviour, undefined, reason);
    if (isCollection(type) && !(Number.isInteger(capacity) && capacity >= 1 && capacity <= MOST_CAPACITY))
      throw fault(`The capacity of "${name}" must be a whole number from 1 to ${MOST_CAPACITY}.`);
    if (twin && (shape.capacity !== twin.about.capacity || (shape.capacity && !isSameKind(shape, twin.about))))
      throw fault(`The declarations of the shared "${name}" do not agree.`);
    const row = rowOf(twin?.about ?? shape, this.code.dimensions);
    const initial = given === undefined ? rowOf(shape, this.code.dimensions).empty() : given;
    if (!row.accepts(initial)) throw fault(`The default of "${name}" must be ${row.words}.`);
    return twin ?? this.addVariable({ name, ...shape, unit, scope: isShared ? scope : "agent", initial, owner });
  }

  /** Only the senses that something reads get a slot and are worked out. */
  sense(name: string, { type, unit }: SenseSpec, body?: string): Variable {
    const about = {
      name,
      type,
      unit,
      scope: "sense",
      initial: rowOf({ type }, this.code.dimensions).empty(),
      owner: 0,
      body,
    } as const;
    return this.common.get(`sense ${name}`) ?? this.addVariable(about);
  }

  private addVariable(about: Variable["about"]): Variable {
    const variable = new Variable(this.variables.length, about, this.code.dimensions);
    this.variables.push(variable);
    if (about.scope !== "agent") this.common.set(`${about.scope} ${about.name}`, variable);
    return variable;
  }
}
