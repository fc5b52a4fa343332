import { Trash2, X } from "lucide-react";
import { type OwnParam, ownParamSchema } from "../../../../schemas/formats/catalogue.ts";
import { emptyValue, type ValueType } from "../../../../schemas/formats/values.ts";
import { TYPE_OPTIONS } from "../../../model/variables/options.ts";
import { SchemaForm } from "../../../ui/forms/schema-form.tsx";
import { ValueField } from "../../../ui/forms/value-field.tsx";
import { Button, Field, IconButton, type Option, Select, TextField } from "../../../ui/index.ts";
import { ChoicesField } from "../variable-inspector.tsx";

const PARAM_TYPES: Option<OwnParam["type"]>[] = [
  ...TYPE_OPTIONS,
  { value: "choice", label: "One of some choices" },
  { value: "variable", label: "A variable to write" },
  { value: "event", label: "An event" },
];

interface ParamFormProps {
  name: string;
  param: OwnParam;
  isTaken(name: string): boolean;
  onChange(label: string, param: OwnParam): void;
  /** With no name it is removed. */
  onRename(name: string | undefined): void;
}

export function ParamForm({ name, param, isTaken, onChange, onRename }: ParamFormProps) {
  const { type, label, description, choices } = param;
  const set = (key: string, value: unknown, title: string) => onChange(`Set ${title}`, { ...param, [key]: value });
  const valueType: ValueType = type === "choice" || type === "variable" || type === "event" ? "text" : type;
  const nameFault = (typed: string) =>
    typed === "" ? "This cannot be empty." : typed !== name && isTaken(typed) ? "Another has that id." : undefined;
  const setChoices = (next: string[] | undefined) =>
    onChange("Set Choices", { ...param, choices: next, default: next?.find((each) => each === param.default) });
  return (
    <fieldset className="form-group" aria-label={`Parameter ${name}`}>
      <Field label="Parameter" hint="The name by which the game's code reads it.">
        <TextField label="Parameter id" value={name} validate={nameFault} onCommit={onRename} />
        <IconButton small icon={Trash2} label={`Remove ${name}`} onClick={() => onRename(undefined)} />
      </Field>
      <Field label="Type">
        <Select
          label="Type"
          value={type}
          options={PARAM_TYPES}
          onChange={(next) => onChange("Set Type", { type: next, label, description })}
        />
      </Field>
      {type === "choice" && <ChoicesField value={choices} onCommit={setChoices} />}
      {type !== "variable" && type !== "entity" && (
        <Field label="Default">
          {param.default === undefined ? (
            <Button
              variant="link"
              onClick={() => set("default", choices?.[0] ?? param.min ?? emptyValue(valueType), "Default")}
            >
              Give it a default
            </Button>
          ) : (
            <>
              <ValueField
                label="Default"
                of={{ ...param, type: valueType }}
                value={param.default}
                onCommit={(value) => set("default", value, "Default")}
              />
              <IconButton
                small
                icon={X}
                label="Remove the default"
                onClick={() => set("default", undefined, "Default")}
              />
            </>
          )}
        </Field>
      )}
      <SchemaForm
        schema={ownParamSchema}
        value={param}
        omit={[
          "type",
          ...(type === "number" ? [] : ["unit", "min", "max"]),
          ...(param.default === undefined ? [] : ["optional"]),
        ]}
        onChange={set}
      />
    </fieldset>
  );
}
