import { use } from "react";
import { getOwn } from "../../../common/records.ts";
import type { Variable, VariableScope } from "../../../schemas/formats/behaviour-types.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import {
  isCollection,
  itemTypeOf,
  MOST_CAPACITY,
  type Shape,
  USUAL_CAPACITY,
} from "../../../schemas/formats/shapes.ts";
import { CALLEE_PARAM, INPUT_NAME_TAKEN } from "../../../schemas/subtrees.ts";
import { plain, withEntry } from "../../model/document/index.ts";
import { ITEM_OPTIONS, VARIABLE_COMMANDS, VARIABLE_TYPE_OPTIONS } from "../../model/variables/options.ts";
import { retypeVariable } from "../../model/variables/retype.ts";
import { CommandButtons } from "../../ui/commands/index.ts";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { Field, Messages, NumberField, type Option, Select, TextField, toast } from "../../ui/index.ts";
import { Inspected, useEdit, useProblemsAt } from "./fields/inspected.ts";
import { Heading } from "./shared-sections.tsx";

const SCOPES: Option<VariableScope>[] = [
  { value: "agent", label: "Each agent" },
  { value: "team", label: "Its whole team" },
  { value: "world", label: "The whole world" },
  { value: "input", label: "The caller of this subtree" },
];

const LOOK = { icon: "variable", tone: "blue" };

export function ChoicesField({ value, onCommit }: { value?: string[]; onCommit(choices: string[] | undefined): void }) {
  function commit(text: string): void {
    const choices = text
      .split(",")
      .map((each) => each.trim())
      .filter(Boolean);
    onCommit(choices.length > 0 ? choices : undefined);
  }
  return (
    <Field label="Choices">
      <TextField label="Choices" placeholder="calm, wary, angry" value={value?.join(", ") ?? ""} onCommit={commit} />
    </Field>
  );
}

export function VariableInspector({ name }: { name: string }) {
  const { path, behaviour } = use(Inspected);
  const edit = useEdit();
  const problems = useProblemsAt(path)(["variables", name]);
  const variable = getOwn(behaviour.variables, name);
  if (!variable) return null;

  const change = (fields: Partial<Variable>) =>
    edit(`Edit ${name}`, (draft) => {
      const now = getOwn(plain(draft.variables), name);
      draft.variables = withEntry(draft.variables, name, now && { ...now, ...fields });
    });
  const retype = (shape: Shape) =>
    retypeVariable({ kind: "variable", name, owner: nameOfPath(path) }, variable, shape, change);
  const rescope = (scope: VariableScope) =>
    scope === "input" && name === CALLEE_PARAM ? toast(`${INPUT_NAME_TAKEN} Rename it first.`) : change({ scope });

  return (
    <>
      <Heading look={LOOK} kind="Variable">
        {name}
      </Heading>
      <div className="section">
        <Messages problems={problems} />
        <Field label="Name">
          <span className="spacer truncate">{name}</span>
          <CommandButtons ids={VARIABLE_COMMANDS} />
        </Field>
        <Field label="Type">
          <Select
            label="Type"
            value={variable.type}
            options={VARIABLE_TYPE_OPTIONS}
            onChange={(type) => retype({ type, of: type === "list" ? "number" : undefined })}
          />
        </Field>
        {variable.type === "list" && (
          <Field label="Of">
            <Select
              label="Of"
              value={itemTypeOf(variable)}
              options={ITEM_OPTIONS}
              onChange={(of) => retype({ type: "list", of })}
            />
          </Field>
        )}
        {isCollection(variable.type) && (
          <Field label="Holds at most" hint="To make room, a list drops its oldest item, and a tally its lowest.">
            <NumberField
              whole
              label="Holds at most"
              value={variable.capacity ?? USUAL_CAPACITY}
              min={Math.max(1, Array.isArray(variable.default) ? variable.default.length : 0)}
              max={MOST_CAPACITY}
              onCommit={(capacity) => change({ capacity })}
            />
          </Field>
        )}
        <Field label="Starts as">
          <ValueField
            label="Starts as"
            of={variable}
            value={variable.default}
            onCommit={(value) => change({ default: value })}
          />
        </Field>
        {variable.type === "number" && (
          <>
            <Field label="Unit">
              <TextField
                label="Unit"
                value={variable.unit ?? ""}
                suggestions={["m", "s", "m/s", "°", "%"]}
                onCommit={(unit) => change({ unit: unit || undefined })}
              />
            </Field>
            <Field label="Range">
              <NumberField
                label="Least"
                placeholder="Least"
                value={variable.min}
                max={variable.max}
                onCommit={(min) => change({ min })}
                onClear={() => change({ min: undefined })}
              />
              <NumberField
                label="Most"
                placeholder="Most"
                value={variable.max}
                min={variable.min}
                onCommit={(max) => change({ max })}
                onClear={() => change({ max: undefined })}
              />
            </Field>
          </>
        )}
        {variable.type === "text" && (
          <ChoicesField value={variable.choices} onCommit={(choices) => change({ choices })} />
        )}
        <Field label="Belongs to">
          <Select label="Belongs to" value={variable.scope ?? "agent"} options={SCOPES} onChange={rescope} />
        </Field>
        <Field label="Note">
          <TextField
            label="Note"
            wraps
            value={variable.note ?? ""}
            onCommit={(note) => change({ note: note || undefined })}
          />
        </Field>
      </div>
    </>
  );
}
