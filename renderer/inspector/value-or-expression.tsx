import { SquareFunction } from "lucide-react";
import { use } from "react";
import type { ParamSpec } from "../../schemas/catalogue/specs.ts";
import { nameInExpression, textInExpression } from "../../schemas/expression/tokens.ts";
import { emptyValue, isExpression, type ValueType } from "../../schemas/formats/values.ts";
import { readablesOf } from "../graph/model/words.ts";
import { IconButton, NumberField, Select, TextField, ValueField } from "../ui/index.ts";
import { Inspected } from "./inspected.ts";

interface Props {
  spec: ParamSpec & { type: ValueType };
  value: unknown;
  /** Undefined unsets it. */
  onChange(value: unknown): void;
}

/** The variables and senses of a type, as an expression spells them. */
export function useNamesOfType(type: ValueType | undefined): string[] {
  return [...readablesOf(use(Inspected).behaviour)]
    .filter(([, each]) => each.type === type)
    .map(([name]) => nameInExpression(name));
}

function asExpression(value: unknown): string {
  if (Array.isArray(value)) return `point(${value.join(", ")})`;
  return typeof value === "string" ? textInExpression(value) : String(value ?? "none");
}

function Literal({ spec, value, onChange }: Props) {
  const names = useNamesOfType(spec.type);
  const { type, label, unit, min, max, whole } = spec;
  const onClear = spec.optional || spec.default !== undefined ? () => onChange(undefined) : undefined;
  if (type === "number") {
    const number = typeof value === "number" ? value : undefined;
    return (
      <NumberField
        {...{ label, unit, min, max, whole, onClear }}
        placeholder={spec.optional ? "Not set" : undefined}
        value={number}
        onCommit={onChange}
      />
    );
  }
  if (type !== "entity") return <ValueField label={label} of={spec} value={value} onCommit={onChange} />;
  const options = names.map((name) => ({ value: name, label: name }));
  return (
    <Select
      label={label}
      value={isExpression(value) ? value.expr : undefined}
      options={options}
      onChange={(expr) => onChange({ expr })}
      onClear={onClear}
      placeholder={spec.optional ? "Not set" : undefined}
    />
  );
}

/** A plain value, or at the press of a button a variable or formula. */
export function ValueOrExpression({ spec, value, onChange }: Props) {
  const names = useNamesOfType(spec.type);
  const shown = value ?? spec.default;
  const expr = isExpression(shown) ? shown.expr : undefined;
  const fallback = spec.suggestion ?? spec.default ?? emptyValue(spec.type);
  // An entity has no literal but nobody, so its picker lists the variables.
  if (spec.type === "entity" && (expr === undefined || names.includes(expr)))
    return <Literal {...{ spec, onChange }} value={shown} />;

  function toggle(): void {
    if (expr === undefined)
      onChange({ expr: spec.type === "point" && names[0] ? names[0] : asExpression(shown ?? fallback) });
    else onChange(spec.type === "number" && Number.isFinite(Number(expr)) ? Number(expr) : fallback);
  }

  return (
    <>
      {expr === undefined ? (
        <Literal {...{ spec, onChange }} value={shown} />
      ) : (
        <TextField
          mono
          label={spec.label}
          value={expr}
          unit={spec.unit}
          suggestions={names}
          onCommit={(text) => onChange({ expr: text })}
        />
      )}
      <IconButton
        small
        icon={SquareFunction}
        label={`Use a variable or formula for ${spec.label}`}
        pressed={expr !== undefined}
        onClick={toggle}
      />
    </>
  );
}
