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

const AXES = ["x", "y", "z"];

interface PointFieldProps {
  label: string;
  /** It has a field for each of these. */
  value: readonly number[];
  unit?: string;
  onCommit(value: number[]): void;
}

export function PointField({ label, value, unit, onCommit }: PointFieldProps) {
  return value.map((part, at) => (
    <NumberField
      key={AXES[at]}
      label={`${label} ${AXES[at]}`}
      value={part}
      unit={unit}
      onCommit={(next) => onCommit(value.with(at, next))}
    />
  ));
}
