import type { Expr } from "../../schemas/expression/syntax.ts";
import { type Instruction, NOTE, type Probe, step } from "../code/instructions.ts";
import { type Fragment, type Kind, Translator } from "../code/translate.ts";

/** Makes code that reports each test that it makes, and the values that it compared. */
export class NotingTranslator extends Translator {
  /** Of the test that is being translated. */
  private probe!: Probe & { kind: "test" };
  private isNegated = false;

  override branch(ifTrue: Instruction, ifFalse: Instruction): Instruction {
    const answer = { kind: "answer", owner: this.owner } as const;
    const start = super.branch(this.note(answer, true, ifTrue), this.note(answer, false, ifFalse));
    return this.note({ kind: "start", owner: this.owner }, true, start);
  }

  protected override logic(expr: Expr, ifTrue: Instruction, ifFalse: Instruction): Instruction {
    return this.negatedIf(this.isNegated !== (expr.kind === "not"), () => super.logic(expr, ifTrue, ifFalse));
  }

  protected override test(expr: Expr, ifTrue: Instruction, ifFalse: Instruction): Instruction {
    const probe = { kind: "test", text: this.textOf(expr), isNegated: this.isNegated } as const;
    this.probe = probe;
    // A condition inside one of its values starts afresh.
    return this.negatedIf(false, () =>
      super.test(expr, this.note(probe, true, ifTrue), this.note(probe, false, ifFalse)),
    );
  }

  /** Both sides always go through registers, where a note can read them. */
  protected override compare(expr: Kind<"comparison">, ifTrue: Instruction, ifFalse: Instruction): Instruction {
    const { probe } = this;
    const { operator, left, right } = expr;
    const [first, second] = [this.value(left), this.value(right)];
    const side = (part: Expr, { at }: Fragment) => ({
      text: this.textOf(part),
      at,
      isLiteral: part.kind === "literal",
    });
    const [unit] = [left, right].flatMap(
      (part) => (part.kind === "variable" && this.names.variable(part.name)?.unit) || [],
    );
    const type = this.typed.typeOf(left);
    probe.comparison = { left: side(left, first), operator, right: side(right, second), type, unit };
    return this.compareValues(expr, first, second, ifTrue, ifFalse);
  }

  private negatedIf(isNegated: boolean, translate: () => Instruction): Instruction {
    const outer = this.isNegated;
    this.isNegated = isNegated;
    const start = translate();
    this.isNegated = outer;
    return start;
  }

  private note(probe: Probe, holds: boolean, next: Instruction): Instruction {
    return step(NOTE, this.assembler.probes.push(probe) - 1, Number(holds), 0, next);
  }

  private textOf({ start, end }: Expr): string {
    return this.typed.source.slice(start, end);
  }
}
