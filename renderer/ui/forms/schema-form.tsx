import { z } from "zod";
import { isRecord } from "../../../common/records.ts";
import { type Shape, schemaFor, shapeOf } from "../../../schemas/files/shape.ts";
import type { Variable } from "../../../schemas/formats/behaviour-types.ts";
import { value as valueSchema } from "../../../schemas/formats/fields.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import type { Point, Value } from "../../../schemas/formats/values.ts";
import { optionsOf, Select, Toggle } from "../choices.tsx";
import { withEntry } from "../entries.ts";
import { Field } from "../layout.tsx";
import { NumberField, PointField } from "../number-field.tsx";
import { TextField } from "../text-field.tsx";
import { useFormProject } from "./form-project.ts";
import { ReferenceSelect } from "./reference-select.tsx";
import { Overrides } from "./value-field.tsx";

interface Surroundings {
  /** Where pickers of level objects look. By default every level. */
  level?: Level;
  /** What variable overrides may set. By default the variables of every behaviour. */
  variables?: Readonly<Record<string, Variable>>;
}

interface SchemaFormProps extends Surroundings {
  /** An object's schema, or a tagged union of them. */
  schema: z.core.$ZodType;
  value: object;
  /** `value` is undefined when the field is to be removed: `setField` does both. */
  onChange(key: string, value: unknown, title: string): void;
  omit?: readonly string[];
}

interface ControlProps extends Surroundings {
  label: string;
  shape: Shape;
  value: unknown;
  onChange(value: unknown): void;
}

/** A row for each field that has a `title`. Lists have none: they are for the caller to show. */
export function SchemaForm({ schema, value, onChange, omit, ...surroundings }: SchemaFormProps) {
  const own = schemaFor(schema, value);
  if (!(own instanceof z.ZodObject) || !isRecord(value)) return null;
  return Object.entries<z.core.$ZodType>(own.shape).map(([key, field]) => {
    const shape = shapeOf(field);
    const label = shape.meta.title;
    if (!label || omit?.includes(key) || shape.schema instanceof z.ZodArray) return null;
    const props = {
      label,
      shape,
      value: value[key] ?? shape.defaultValue,
      onChange: (next: unknown) => onChange(key, next, label),
      ...surroundings,
    };
    if (shape.schema instanceof z.ZodObject || shape.schema instanceof z.ZodRecord)
      return <Group key={key} {...props} />;
    return (
      <Field key={key} name={key} label={label} hint={shape.meta.description}>
        <Control {...props} />
      </Field>
    );
  });
}

function Group({ label, shape: { schema }, value, onChange, level, variables }: ControlProps) {
  const { behaviour } = useFormProject();
  if (!isRecord(value) || (schema instanceof z.ZodRecord && schema.valueType !== valueSchema)) return null;
  const everyVariable = () =>
    Object.fromEntries([...behaviour.values()].flatMap((each) => Object.entries(each.variables ?? {})));
  return (
    <fieldset className="form-group">
      <legend>{label}</legend>
      {schema instanceof z.ZodRecord ? (
        <Overrides
          variables={variables ?? everyVariable()}
          value={value as Record<string, Value>}
          onChange={onChange}
        />
      ) : (
        <SchemaForm
          {...{ schema, value, level, variables }}
          onChange={(key, next) => onChange(withEntry(value, key, next))}
        />
      )}
    </fieldset>
  );
}

function numberFault(schema: z.ZodNumber, number: number): string | undefined {
  const issue = schema.safeParse(number).error?.issues[0];
  if (!issue) return undefined;
  if (issue.code === "too_big") return `Enter ${issue.maximum} or less.`;
  if (issue.code !== "too_small") return "Enter a whole number.";
  return issue.inclusive ? `Enter ${issue.minimum} or more.` : `Enter more than ${issue.minimum}.`;
}

function Control({ label, shape: { schema, meta, optional }, value, onChange, level }: ControlProps) {
  const onClear = optional ? () => onChange(undefined) : undefined;
  const { unit, refersTo } = meta;
  const text = value as string | undefined;
  if (refersTo) return <ReferenceSelect {...{ label, refersTo, level, onChange, onClear }} value={text} />;
  if (schema instanceof z.ZodBoolean) return <Toggle label={label} value={value === true} onChange={onChange} />;
  if (schema instanceof z.ZodEnum)
    return <Select label={label} value={text} options={optionsOf(schema.options.map(String))} onChange={onChange} />;
  if (schema instanceof z.ZodTuple)
    return <PointField label={label} unit={unit} value={(value ?? [0, 0]) as Point} onCommit={onChange} />;
  if (schema instanceof z.ZodNumber) {
    return (
      <NumberField
        {...{ label, unit, onClear }}
        value={value as number | undefined}
        validate={(number) => numberFault(schema, number)}
        onCommit={onChange}
      />
    );
  }
  const faultOf = (typed: string) => {
    if (typed === "") return optional ? undefined : "This cannot be empty.";
    return z.safeParse(schema, typed).error?.issues[0]?.message;
  };
  return (
    <TextField
      label={label}
      wraps={label === "Note"}
      value={text ?? ""}
      validate={faultOf}
      onCommit={(typed) => onChange(typed || undefined)}
    />
  );
}
