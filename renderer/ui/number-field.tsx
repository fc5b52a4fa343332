import type { Point } from "../../schemas/formats/values.ts";
import { TextField } from "./text-field.tsx";
import { readNumber } from "./typed-number.ts";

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
  const clears = (text: string) => onClear && text.trim() === "";

  function faultOf(text: string): string | undefined {
    if (clears(text)) return undefined;
    const reading = readNumber(text, rest.unit);
    if ("fault" in reading) return reading.fault;
    const { number } = reading;
    if (whole && !Number.isInteger(number)) return "Enter a whole number.";
    if (min !== undefined && number < min) return `Enter ${min} or more.`;
    if (max !== undefined && number > max) return `Enter ${max} or less.`;
    return validate?.(number);
  }

  function commit(text: string): void {
    const reading = readNumber(text, rest.unit);
    if ("number" in reading) onCommit(reading.number);
    else onClear?.();
  }

  return <TextField {...rest} value={value === undefined ? "" : String(value)} validate={faultOf} onCommit={commit} />;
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
