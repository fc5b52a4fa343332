import { X } from "lucide-react";
import { getOwn } from "../../../common/records.ts";
import { valueInWords } from "../../../schemas/catalogue/captions.ts";
import type { Variable } from "../../../schemas/formats/behaviour-types.ts";
import { isCollection, rowOf } from "../../../schemas/formats/shapes.ts";
import { emptyValue, isValueOf, type Point, VALUE_TYPES, type Value } from "../../../schemas/formats/values.ts";
import { IconButton } from "../button.tsx";
import { Select, Toggle } from "../choices.tsx";
import { withEntry } from "../entries.ts";
import { Field } from "../layout.tsx";
import { NumberField, PointField } from "../number-field.tsx";
import { TextField } from "../text-field.tsx";

interface ValueFieldProps {
  label: string;
  of: Pick<Variable, "type" | "unit" | "min" | "max"> & { choices?: readonly string[] };
  value: unknown;
  onCommit(value: Value): void;
}

/** The control that suits a variable's type. */
export function ValueField({ label, of: { type, unit, min, max, choices }, value, onCommit }: ValueFieldProps) {
  if (isCollection(type)) return <span className="muted">{valueInWords(value ?? [])}</span>;
  const shown = isValueOf(type, value) ? value : emptyValue(type);
  switch (type) {
    case "number":
      return <NumberField {...{ label, unit, min, max, onCommit }} value={shown as number} />;
    case "boolean":
      return <Toggle label={label} value={shown as boolean} onChange={onCommit} />;
    case "point":
      return <PointField {...{ label, unit, onCommit }} value={shown as Point} />;
    case "entity":
      return <span className="muted">{shown === null ? "Nobody" : `Entity ${shown}`}</span>;
    case "text": {
      if (!choices?.length) return <TextField label={label} value={shown as string} onCommit={onCommit} />;
      const options = choices.map((choice) => ({ value: choice, label: choice }));
      return <Select label={label} value={(shown as string) || undefined} options={options} onChange={onCommit} />;
    }
  }
}

interface OverridesProps {
  variables: Readonly<Record<string, Variable>>;
  value: Readonly<Record<string, Value>> | undefined;
  onChange(value: Record<string, Value>): void;
}

/** Other starting values for some of a behaviour's variables. */
export function Overrides({ variables, value = {}, onChange }: OverridesProps) {
  const free = Object.keys(variables).filter((name) => !Object.hasOwn(value, name));
  const set = (name: string, next: Value | undefined) => onChange(withEntry(value, name, next));

  function add(name: string): void {
    const variable = getOwn(variables, name);
    if (variable) set(name, variable.default ?? rowOf(variable).empty());
  }

  return (
    <>
      {Object.entries(value).map(([name, held]) => {
        const of = getOwn(variables, name) ?? { type: VALUE_TYPES.find((type) => isValueOf(type, held)) ?? "text" };
        return (
          <Field key={name} name={name} label={name}>
            <ValueField label={name} of={of} value={held} onCommit={(next) => set(name, next)} />
            <IconButton small icon={X} label={`Remove the value of ${name}`} onClick={() => set(name, undefined)} />
          </Field>
        );
      })}
      {free.length > 0 && (
        <div className="row">
          <Select
            label="Set a variable"
            placeholder="Set a variable…"
            value={undefined}
            options={free.map((name) => ({ value: name, label: name }))}
            onChange={add}
          />
        </div>
      )}
      {free.length + Object.keys(value).length === 0 && (
        <p className="message">No behaviour here has variables to set.</p>
      )}
    </>
  );
}
