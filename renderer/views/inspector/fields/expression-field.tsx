import { use } from "react";
import { scopeOf } from "../../../../schemas/expression/scope.ts";
import { checkExpression, type Expectation } from "../../../../schemas/expression/types.ts";
import { catalogue } from "../../../model/document/index.ts";
import { TextField } from "../../../ui/index.ts";
import { completionsAt } from "./completions.ts";
import { Inspected } from "./inspected.ts";

interface ExpressionFieldProps {
  label: string;
  value: string;
  expected: Expectation;
  onCommit(text: string): void;
  placeholder?: string;
  unit?: string;
}

/** Completes names and says what is wrong as one types. A faulty text is still kept, and is then a problem. */
export function ExpressionField({ expected, ...field }: ExpressionFieldProps) {
  const { behaviour } = use(Inspected);
  function warn(text: string): string | undefined {
    const fault = text.trim() ? checkExpression(text, scopeOf(behaviour, catalogue), expected) : undefined;
    return fault && `Column ${fault.offset + 1}: ${fault.message}`;
  }
  return (
    <TextField
      mono
      {...field}
      warn={warn}
      complete={(before) => completionsAt(before, scopeOf(behaviour, catalogue), expected.pure)}
    />
  );
}
