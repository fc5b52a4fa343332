import type { Point } from "../../schemas/formats/values.ts";
import { TextField } from "./text-field.tsx";

interface NumberFieldProps {
  label: string;
  value: number | undefined;
  onCommit(value: number): void;
  /** With this, the field may be emptied. */
  onClear?(): void;
  validate?(value: number): string | undefined;
  unit?: string;
  min?: number;
  max?: number;
  whole?: boolean;
  placeholder?: string;
}

export function NumberField({ value, onCommit, onClear, validate, min, max, whole, ...rest }: NumberFieldProps) {
  const read = (text: string) => (text.trim() === "" ? Number.NaN : Number(text));
  const clears = (text: string) => onClear && text.trim() === "";

  function faultOf(text: string): string | undefined {
    if (clears(text)) return undefined;
    const number = read(text);
    if (!Number.isFinite(number)) return "Enter a number.";
    if (whole && !Number.isInteger(number)) return "Enter a whole number.";
    if (min !== undefined && number < min) return `Enter ${min} or more.`;
    if (max !== undefined && number > max) return `Enter ${max} or less.`;
    return validate?.(number);
  }

  return (
    <TextField
      {...rest}
      value={value === undefined ? "" : String(value)}
      validate={faultOf}
      onCommit={(text) => (clears(text) ? onClear?.() : onCommit(read(text)))}
    />
  );
}

export function PointField(props: { label: string; value: Point; unit?: string; onCommit(value: Point): void }) {
  const {
    label,
    value: [x, y],
    unit,
    onCommit,
  } = props;
  return (
    <>
      <NumberField label={`${label} x`} value={x} unit={unit} onCommit={(next) => onCommit([next, y])} />
      <NumberField label={`${label} y`} value={y} unit={unit} onCommit={(next) => onCommit([x, next])} />
    </>
  );
}
