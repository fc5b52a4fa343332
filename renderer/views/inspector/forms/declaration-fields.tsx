import { ArrowUp, Plus, X } from "lucide-react";
import { useMemo } from "react";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import type { OwnMessage, OwnQuery, OwnSense } from "../../../../schemas/formats/catalogue.ts";
import { EVENT_DATA } from "../../../../schemas/formats/events.ts";
import type { ValueType } from "../../../../schemas/formats/values.ts";
import { useProject } from "../../../model/document/index.ts";
import { freeName } from "../../../model/graph/edits/basics.ts";
import {
  type Declared,
  plainNameFault,
  setDeclared,
  usesOfDeclared,
  withParamRenamed,
} from "../../../model/own-nodes/declarations.ts";
import { askAboutUses, usedInWords } from "../../../model/questions/ask-first.ts";
import { TYPE_OPTIONS } from "../../../model/variables/options.ts";
import { Button, Field, IconButton, Select, TextField, Toggle } from "../../../ui/index.ts";
import { Inspected } from "../fields/inspected.ts";
import { ValueOrExpression } from "../fields/value-or-expression.tsx";
import { textAsValue, valueAsText } from "../fields/value-text.ts";

interface FieldsProps<Declaration> {
  declared: Declared;
  value: Declaration;
}

function TypeField({ label, value, onChange }: { label: string; value: ValueType; onChange(type: ValueType): void }) {
  return (
    <Field label={label}>
      <Select {...{ label, value, onChange }} options={TYPE_OPTIONS} />
    </Field>
  );
}

/** Its pickers offer the query's parameters, and the senses of the first body that the project uses. */
function StandInField({
  declared,
  value,
  type,
  params,
}: FieldsProps<OwnSense | OwnQuery> & { type: ValueType; params?: OwnQuery["params"] }) {
  const { path } = declared;
  const body = [...useProject().behaviour.values()].find((each) => each.body)?.body;
  const inspected = useMemo(() => {
    const root = { id: "root", type: "succeed" };
    const behaviour: Behaviour = { format: "sortie.behaviour", version: 1, body, variables: params, root };
    return { path, behaviour };
  }, [path, body, params]);
  const set = (next: unknown) =>
    setDeclared(declared, "Change the stand-in", {
      ...value,
      standIn: next === undefined ? undefined : { expr: valueAsText(next) },
    });
  return (
    <Inspected value={inspected}>
      <Field label="Stand-in" hint="What the preview uses in place of the game's answer.">
        <ValueOrExpression
          spec={{ type, label: "Stand-in", optional: true }}
          value={value.standIn && textAsValue(value.standIn.expr, type)}
          onChange={set}
        />
      </Field>
    </Inspected>
  );
}

export function SenseFields({ declared, value }: FieldsProps<OwnSense>) {
  const { type, note, unit } = value;
  return (
    <>
      <TypeField
        label="Type"
        value={type}
        onChange={(next) => setDeclared(declared, "Set Type", { type: next, note, standIn: value.standIn })}
      />
      {type === "number" && (
        <Field label="Unit">
          <TextField
            label="Unit"
            value={unit ?? ""}
            onCommit={(next) => setDeclared(declared, "Set Unit", { ...value, unit: next || undefined })}
          />
        </Field>
      )}
      <StandInField {...{ declared, value, type }} />
    </>
  );
}

export function QueryFields({ declared, value }: FieldsProps<OwnQuery>) {
  const params = Object.entries(value.params ?? {});
  const isTaken = (name: string) => params.some(([other]) => other === name);
  const setParams = (label: string, next: typeof params) =>
    setDeclared(declared, label, { ...value, params: Object.fromEntries(next) });

  /** A call gives its values by their order. */
  function rearrange(action: string, next: typeof params): void {
    const uses = usesOfDeclared(declared);
    const description = `${declared.name} is ${usedInWords(uses)}, where its values keep their present order.`;
    if (uses.length === 0) setParams(action, next);
    else askAboutUses({ title: `${action}?`, description, action }, uses, () => setParams(action, next));
  }

  return (
    <>
      {params.map(([name, param], at) => (
        <Field key={at} label={`Parameter ${at + 1}`}>
          <TextField
            label={`Parameter ${at + 1}`}
            value={name}
            validate={(to) => (to !== name && isTaken(to) ? "Another has that name." : plainNameFault(to))}
            onCommit={(to) => setDeclared(declared, `Rename ${name}`, withParamRenamed(value, name, to))}
          />
          <Select
            label={`Type of ${name}`}
            value={param.type}
            options={TYPE_OPTIONS}
            onChange={(type) => setParams("Set Type", params.with(at, [name, { ...param, type }]))}
          />
          {at > 0 && (
            <IconButton
              small
              icon={ArrowUp}
              label={`Move ${name} up`}
              onClick={() => rearrange("Move parameter", params.toSpliced(at, 1).toSpliced(at - 1, 0, [name, param]))}
            />
          )}
          <IconButton
            small
            icon={X}
            label={`Remove ${name}`}
            onClick={() => rearrange("Remove parameter", params.toSpliced(at, 1))}
          />
        </Field>
      ))}
      <div className="row">
        <Button
          variant="link"
          icon={Plus}
          onClick={() => setParams("Add parameter", [...params, [freeName("place", isTaken, ""), { type: "point" }]])}
        >
          Add parameter
        </Button>
      </div>
      <TypeField
        label="Answers with"
        value={value.result}
        onChange={(result) => setDeclared(declared, "Set Type", { ...value, result })}
      />
      <StandInField {...{ declared, value }} type={value.result} params={value.params} />
    </>
  );
}

const DATA_FIELDS = Object.keys(EVENT_DATA) as (keyof typeof EVENT_DATA)[];

/** Of an event or a cue. A cue has no sender: the game is told whose it is. */
export function MessageFields({ declared, value }: FieldsProps<OwnMessage>) {
  const { fields = [] } = value;
  const set = (field: string, on: boolean) =>
    setDeclared(declared, "Set Fields", {
      ...value,
      fields: DATA_FIELDS.filter((each) => (each === field ? on : fields.includes(each))),
    });
  return (
    <Field label="Carries" hint="The fields that it fills.">
      <div className="toggle-row">
        {DATA_FIELDS.filter((field) => declared.kind === "events" || field !== "sender" || fields.includes(field)).map(
          (field) => (
            <span key={field} className="row">
              <Toggle label={`Carries ${field}`} value={fields.includes(field)} onChange={(on) => set(field, on)} />
              {field}
            </span>
          ),
        )}
      </div>
    </Field>
  );
}
