import { RadioGroup } from "radix-ui";
import { memo, type ReactElement } from "react";
import { sentenceCase } from "./sentence-case.ts";
import { useSteady } from "./use-steady.ts";

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  /** The heading that it is listed under. */
  group?: string;
}

interface ChoiceProps<Value extends string> {
  /** Its accessible name. */
  label: string;
  value: Value | undefined;
  options: readonly Option<Value>[];
  onChange(value: Value): void;
}

interface SelectProps<Value extends string> extends ChoiceProps<Value> {
  /** Shown while nothing is chosen. */
  placeholder?: string;
  /** With this, the placeholder can be chosen. */
  onClear?(): void;
}

// React passes over an element that it has seen, so a long list costs little while its options stay the same objects.
const elements = new WeakMap<Option, ReactElement>();

function elementOf(option: Option): ReactElement {
  const element = elements.get(option) ?? (
    <option key={option.value} value={option.value}>
      {option.label}
    </option>
  );
  elements.set(option, element);
  return element;
}

/** A value that is not among the options stays visible, so that a dangling name can be seen and mended. */
export function Select<Value extends string>({
  label,
  value,
  options,
  onChange,
  onClear,
  placeholder,
}: SelectProps<Value>) {
  const isMissing = value !== undefined && !options.some((option) => option.value === value);
  const groups = [...new Set(options.map((option) => option.group))];
  const listed = (group: string | undefined) => options.filter((option) => option.group === group).map(elementOf);
  return (
    <select
      className="input"
      aria-label={label}
      data-invalid={isMissing}
      value={value ?? ""}
      onChange={({ target }) => (target.value === "" ? onClear?.() : onChange(target.value as Value))}
    >
      {(onClear || value === undefined) && (
        <option value="" disabled={!onClear}>
          {placeholder ?? (onClear ? "None" : "Choose…")}
        </option>
      )}
      {isMissing && <option value={value}>{value} (missing)</option>}
      {groups.map((group) =>
        group === undefined ? (
          listed(group)
        ) : (
          <optgroup key={group} label={group}>
            {listed(group)}
          </optgroup>
        ),
      )}
    </select>
  );
}

export function Segmented<Value extends string>({ onChange, ...rest }: ChoiceProps<Value>) {
  return <Segments {...rest} onChange={useSteady((next: string) => onChange(next as Value))} />;
}

const Segments = memo(({ label, value, options, onChange }: ChoiceProps<string>) => {
  return (
    <RadioGroup.Root className="segmented" aria-label={label} value={value ?? ""} onValueChange={onChange}>
      {options.map((option) => (
        <RadioGroup.Item key={option.value} className="button" value={option.value}>
          {option.label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
});

export function Toggle({ label, value, onChange }: { label: string; value: boolean; onChange(value: boolean): void }) {
  return (
    <button
      type="button"
      role="switch"
      className="toggle"
      aria-label={label}
      aria-checked={value}
      onClick={() => onChange(!value)}
    />
  );
}

export function optionsOf<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: sentenceCase(value) }));
}
