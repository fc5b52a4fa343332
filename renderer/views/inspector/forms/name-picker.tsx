import { Field, Select } from "../../../ui/index.ts";
import type { SetField } from "./entry-list.tsx";

interface NamePickerProps {
  label: string;
  field: string;
  value: string | undefined;
  /** Each name with its label. */
  choices: Iterable<readonly [string, string]>;
  set: SetField;
  /** With this it may be left empty, and then reads so. */
  whenEmpty?: string;
}

export function NamePicker({ label, field, value, choices, set, whenEmpty }: NamePickerProps) {
  return (
    <Field label={label}>
      <Select
        label={label}
        value={value}
        options={Array.from(choices, ([name, words]) => ({ value: name, label: words }))}
        placeholder={whenEmpty}
        onChange={(next) => set(field, next, label)}
        onClear={whenEmpty === undefined ? undefined : () => set(field, undefined, label)}
      />
    </Field>
  );
}

export function asChoices(names: Iterable<string>): [string, string][] {
  return Array.from(names, (name) => [name, name]);
}
