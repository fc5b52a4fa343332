import { ArrowUp, Plus, X } from "lucide-react";
import { use } from "react";
import { getOwn } from "../../../common/records.ts";
import { dimensionsOf } from "../../../schemas/catalogue/own-nodes.ts";
import type { Variable } from "../../../schemas/formats/behaviour-types.ts";
import { canBe, isCollection, itemTypeOf, rowOf, type Shape, USUAL_CAPACITY } from "../../../schemas/formats/shapes.ts";
import { emptyValue, VALUE_TYPES, type Value } from "../../../schemas/formats/values.ts";
import { Button, IconButton } from "../button.tsx";
import { Select, Toggle } from "../choices.tsx";
import { withEntry } from "../entries.ts";
import { Field } from "../layout.tsx";
import { NumberField, PointField } from "../number-field.tsx";
import { TextField } from "../text-field.tsx";
import { FormProject } from "./form-project.ts";

type Described = Shape &
  Pick<Variable, "unit" | "min" | "max"> & { choices?: readonly string[]; suggestions?: string[] };

interface ValueFieldProps {
  label: string;
  of: Described;
  value: unknown;
  onCommit(value: Value): void;
}

/** Entities exist only in a run, so a list or tally of them can be cut down here, but not added to. */
function ListField({ label, of, value, onCommit }: ValueFieldProps) {
  const items: Value[] = Array.isArray(value) ? value : [];
  const type = itemTypeOf(of);

  function controls(item: Value, at: number) {
    const field = { label: `${label} ${at + 1}`, onCommit: (next: Value) => onCommit(items.with(at, next)) };
    if (of.type === "list") return <ValueField {...field} of={{ ...of, type }} value={item} />;
    const [entity = null, amount] = Array.isArray(item) ? item : [];
    return (
      <>
        <ValueField {...field} of={{ type }} value={entity} />
        <ValueField
          {...field}
          of={{ type: "number" }}
          value={amount}
          onCommit={(next) => field.onCommit([entity, next])}
        />
      </>
    );
  }

  return (
    <div className="list-field">
      {items.map((item, at) => (
        <div key={at} className="row">
          {controls(item, at)}
          {at > 0 && (
            <IconButton
              small
              icon={ArrowUp}
              label={`Move ${label} ${at + 1} up`}
              onClick={() => onCommit(items.toSpliced(at, 1).toSpliced(at - 1, 0, item))}
            />
          )}
          <IconButton
            small
            icon={X}
            label={`Remove ${label} ${at + 1}`}
            onClick={() => onCommit(items.toSpliced(at, 1))}
          />
        </div>
      ))}
      {type === "entity" && items.length === 0 && <span className="muted">Empty</span>}
      {type !== "entity" && items.length < (of.capacity ?? USUAL_CAPACITY) && (
        <Button
          variant="link"
          icon={Plus}
          aria-label={`Add an item to ${label}`}
          onClick={() => onCommit([...items, emptyValue(type)])}
        >
          Add item
        </Button>
      )}
    </div>
  );
}

/** The control that suits a variable's type. */
export function ValueField({ label, of, value, onCommit }: ValueFieldProps) {
  const project = use(FormProject);
  const { type, unit, min, max, choices } = of;
  if (isCollection(type)) return <ListField {...{ label, of, value, onCommit }} />;
  const shown = canBe(type, value) ? value : emptyValue(type);
  switch (type) {
    case "number":
      return <NumberField {...{ label, unit, min, max, onCommit }} value={shown as number} />;
    case "boolean":
      return <Toggle label={label} value={shown as boolean} onChange={onCommit} />;
    case "point": {
      const parts = shown as number[];
      const lacksHeight = parts.length === 2 && project && dimensionsOf(project) === 3;
      return <PointField {...{ label, unit, onCommit }} value={lacksHeight ? [...parts, 0] : parts} />;
    }
    case "entity":
      return <span className="muted">{shown === null ? "Nobody" : `Entity ${shown}`}</span>;
    case "text": {
      if (!choices?.length)
        return <TextField label={label} value={shown as string} suggestions={of.suggestions} onCommit={onCommit} />;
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
        const of = getOwn(variables, name) ?? { type: VALUE_TYPES.find((type) => canBe(type, held)) ?? "list" };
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
