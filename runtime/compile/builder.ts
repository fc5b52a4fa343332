import type { Behaviour, Element, Variable } from "../../schemas/formats/behaviour-types.ts";
import { emptyValue, isValueOf, TYPE_WORDS } from "../../schemas/formats/values.ts";
import { LIMITS } from "../../schemas/problems/limits.ts";
import { Assembler } from "../code/assembler.ts";
import type { Translator } from "../code/translate.ts";
import type { SenseDefinition } from "../core/definition.ts";
import type { Library } from "../core/library.ts";
import { type ElementInfo, HEADER_SIZE, LoadError, type Program, type VariableHandle } from "../core/program.ts";
import type { Texts } from "../core/texts.ts";
import { widthOf } from "../core/values.ts";

/** Collects one program's elements, variables, lasting slots and code, across all its subtrees. */
export class ProgramBuilder {
  readonly assembler: Assembler;
  /** Index 0 is never used: in a slot, it means that nothing runs. */
  readonly elements: ElementInfo[] = [{ kind: "node", id: "", name: "", behaviour: "", index: 0 }];
  readonly allVariables: VariableHandle[] = [];
  readonly senses: Program["senses"] = [];
  size = HEADER_SIZE;
  private depth = 0;

  constructor(
    readonly behaviours: ReadonlyMap<string, Behaviour>,
    readonly library: Library,
    readonly texts: Texts,
    /** Given if the code is to be explained. */
    readonly Noting: typeof Translator | undefined,
  ) {
    this.assembler = new Assembler(texts);
  }

  reserve(slots: number): number {
    this.size += slots;
    return this.size - slots;
  }

  add<Made extends ElementInfo>(
    behaviour: string,
    { id, name }: Element,
    make: (id: string, name: string, behaviour: string, index: number) => Made,
  ): Made {
    if (this.elements.length > LIMITS.elements) {
      throw new LoadError(behaviour, id, `With its subtrees it has over ${LIMITS.elements} nodes and states.`);
    }
    const made = make(id, name || id, behaviour, this.elements.length);
    this.elements.push(made);
    return made;
  }

  nested<Result>(behaviour: string, id: string, work: () => Result): Result {
    if (++this.depth > LIMITS.nesting) throw new LoadError(behaviour, id, `It is nested over ${LIMITS.nesting} deep.`);
    const result = work();
    this.depth--;
    return result;
  }

  /** A shared variable has one slot, however many subtrees declare it. */
  declare(behaviour: string, name: string, { type, unit, scope, default: given }: Variable): VariableHandle {
    const initial = given === undefined ? emptyValue(type) : given;
    const isShared = scope === "team" || scope === "world";
    const twin = isShared ? this.find(name, scope) : undefined;
    if (!isValueOf(twin?.type ?? type, initial)) {
      throw new LoadError(behaviour, undefined, `The default of "${name}" must be ${TYPE_WORDS[twin?.type ?? type]}.`);
    }
    return twin ?? this.addVariable({ name, type, unit, scope: isShared ? scope : "agent", initial });
  }

  /** Only the senses that something reads get a slot and are worked out. */
  sense(name: string, { type, unit, read }: SenseDefinition<unknown>): VariableHandle {
    const known = this.find(name, "sense");
    if (known) return known;
    const variable = this.addVariable({ name, type, unit, scope: "sense", initial: emptyValue(type) });
    this.senses.push({ variable, read });
    return variable;
  }

  private find(name: string, scope: VariableHandle["scope"]): VariableHandle | undefined {
    return this.allVariables.find((variable) => variable.name === name && variable.scope === scope);
  }

  private addVariable(variable: Omit<VariableHandle, "slot" | "isShared">): VariableHandle {
    const { name, type, unit, scope, initial } = variable;
    const isShared = scope === "team" || scope === "world";
    const handle = { name, type, unit, scope, isShared, initial, slot: this.reserve(widthOf(type)) };
    this.allVariables.push(handle);
    return handle;
  }
}
