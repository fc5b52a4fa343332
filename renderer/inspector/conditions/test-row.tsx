import { use } from "react";
import type { ComparisonOperator } from "../../../schemas/expression/syntax.ts";
import { readablesOf } from "../../graph/model/words.ts";
import { NumberField, type Option, Select, ValueField } from "../../ui/index.ts";
import { readingInWords, useReadings } from "../../variables/readings.ts";
import { Inspected } from "../inspected.ts";
import { firstTest, passes, type Test } from "./rows.ts";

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
  const readable = readablesOf(use(Inspected).behaviour).get(test.name);
  const { value } = test;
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
  return (
    <>
      <span className="condition-operator">
        {operator(typeof value === "number" ? NUMBER_OPERATORS : TEXT_OPERATORS)}
      </span>
      {typeof value === "number" ? (
        <NumberField
          label="Value"
          value={value}
          unit={readable?.unit}
          onCommit={(next) => onChange({ ...test, value: next })}
        />
      ) : (
        <ValueField
          label="Value"
          of={{ type: "text", choices: readable?.choices }}
          value={value}
          onCommit={(next) => onChange({ ...test, value: String(next) })}
        />
      )}
    </>
  );
}

function Verdict({ test }: { test: Test }) {
  const reading = useReadings(use(Inspected).path)?.get(test.name);
  if (reading === undefined) return null;
  const holds = passes(test, reading);
  return (
    <span
      className="condition-verdict truncate"
      data-holds={holds}
      title={`${test.name} is now ${readingInWords(reading)}`}
    >
      {holds ? "✓" : "✕"} {readingInWords(reading)}
    </span>
  );
}

export function TestRow({ test, onChange }: TestRowProps) {
  const readables = readablesOf(use(Inspected).behaviour);
  const options = [...readables]
    .filter(([name, { type }]) => type !== "point" || name === test.name)
    .map(([name, { isSense }]) => ({ value: name, label: name, group: isSense ? "Senses" : "Variables" }));

  function pick(name: string): void {
    const readable = readables.get(name);
    if (readable)
      onChange(readable.type === readables.get(test.name)?.type ? { ...test, name } : firstTest(name, readable));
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
