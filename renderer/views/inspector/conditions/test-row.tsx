import { Hash, Variable } from "lucide-react";
import { use } from "react";
import type { ComparisonOperator } from "../../../../schemas/expression/syntax.ts";
import { testablesOf } from "../../../model/graph/scene/wording.ts";
import { useReadings, useTested } from "../../../model/variables/readings.ts";
import { ValueField } from "../../../ui/forms/value-field.tsx";
import { IconButton, NumberField, type Option, Select } from "../../../ui/index.ts";
import { Inspected } from "../fields/inspected.ts";
import { knownBy, useNamesOfType } from "../fields/value-or-expression.tsx";
import { firstTest, type Test } from "./rows.ts";
import { verdictOn } from "./verdict.ts";

const choices = <Value extends string>(labels: Partial<Record<Value, string>>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }) as Option<Value>);

const NUMBER_OPERATORS = choices<ComparisonOperator>({
  "<": "<",
  "<=": "≤",
  ">": ">",
  ">=": "≥",
  "==": "=",
  "!=": "≠",
});
const TEXT_OPERATORS = choices<ComparisonOperator>({ "==": "is", "!=": "is not" });
const ENTITY_OPERATORS = choices<ComparisonOperator>({ "!=": "is someone", "==": "is nobody" });
const TRUTHS = choices({ true: "is true", false: "is false" });

interface TestRowProps {
  test: Test;
  onChange(test: Test): void;
}

function Comparison({ test, onChange }: TestRowProps) {
  const readable = testablesOf(use(Inspected).behaviour).get(test.name);
  const { value } = test;
  const others = useNamesOfType(readable?.type, readable?.unit, test.name);
  const operator = (options: Option<ComparisonOperator>[]) => (
    <Select
      label="Comparison"
      value={test.operator}
      options={options}
      onChange={(next) => onChange({ ...test, operator: next })}
    />
  );
  if (value === null) return operator(ENTITY_OPERATORS);
  if (typeof value === "boolean")
    return (
      <Select
        label="Comparison"
        value={`${value}`}
        options={TRUTHS}
        onChange={(next) => onChange({ ...test, value: next === "true" })}
      />
    );
  const set = (next: Test["value"]) => onChange({ ...test, value: next });
  const { likeliest } = others;
  const isNumber =
    typeof value === "number" || (typeof value === "object" && (readable?.type ?? "number") === "number");
  return (
    <>
      <span className="condition-operator">{operator(isNumber ? NUMBER_OPERATORS : TEXT_OPERATORS)}</span>
      {typeof value === "object" ? (
        <>
          <span className="condition-subject">
            <Select
              label="Compared with"
              value={value.name}
              options={others.options}
              onChange={(name) => set({ name })}
            />
          </span>
          <IconButton
            small
            icon={Hash}
            label="Compare with a fixed value"
            onClick={() => set(firstTest(test.name, readable ?? { type: "number" }).value)}
          />
        </>
      ) : (
        <>
          {typeof value === "number" ? (
            <NumberField label="Value" value={value} unit={readable?.unit} onCommit={set} />
          ) : (
            <ValueField
              label="Value"
              of={{ type: "text", choices: readable?.choices }}
              value={value}
              onCommit={(next) => set(String(next))}
            />
          )}
          {likeliest !== undefined && (
            <IconButton
              small
              icon={Variable}
              label="Compare with a variable or sense"
              onClick={() => set({ name: likeliest })}
            />
          )}
        </>
      )}
    </>
  );
}

function Verdict({ test }: { test: Test }) {
  const { path, behaviour } = use(Inspected);
  const tested = useTested(({ values }) => values);
  const verdict = verdictOn(test, testablesOf(behaviour).get(test.name)?.unit, tested, useReadings(path));
  if (!verdict) return null;
  return (
    <span className="condition-verdict truncate" data-holds={verdict.holds} title={verdict.text}>
      {verdict.holds ? "✓" : "✕"} {verdict.text}
    </span>
  );
}

export function TestRow({ test, onChange }: TestRowProps) {
  const { behaviour } = use(Inspected);
  const readables = testablesOf(behaviour);
  const options = [
    ...[...readables].map(([name, { type, isSense }]) => ({
      value: name,
      label: name,
      group: isSense ? "Senses" : "Variables",
      type,
    })),
    ...knownBy(behaviour),
  ].filter(({ value, type }) => type !== "point" || value === test.name);
  const typeOf = (name: string) => options.find(({ value }) => value === name)?.type;

  function pick(name: string): void {
    const type = typeOf(name);
    if (type)
      onChange(type === typeOf(test.name) ? { ...test, name } : firstTest(name, readables.get(name) ?? { type }));
  }

  return (
    <>
      <span className="condition-subject">
        <Select label="Variable or sense" value={test.name} options={options} onChange={pick} />
      </span>
      <Comparison test={test} onChange={onChange} />
      <Verdict test={test} />
    </>
  );
}
