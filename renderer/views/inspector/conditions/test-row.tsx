import { Hash, Variable } from "lucide-react";
import { use } from "react";
import type { ComparisonOperator } from "../../../../schemas/expression/syntax.ts";
import { useReadings, useTested } from "../../../model/variables/readings.ts";
import { ValueField } from "../../../ui/forms/value-field.tsx";
import { IconButton, NumberField, type Option, Select } from "../../../ui/index.ts";
import { Inspected } from "../fields/inspected.ts";
import { likeliestOf, readTerm } from "../fields/terms.ts";
import { useTerms } from "../fields/terms-here.tsx";
import { TermBlanks, TermSelect } from "../fields/value-or-expression.tsx";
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
  const terms = useTerms();
  const readable = readTerm(test.name, terms)?.term;
  const { value } = test;
  const others = terms.filter((term) => term.type === readable?.type && term.value !== test.name);
  const likeliest = likeliestOf(others, readable?.unit);
  const set = (next: Test["value"]) => onChange({ ...test, value: next });
  const toOther = likeliest !== undefined && (
    <IconButton
      small
      icon={Variable}
      label="Compare with a variable or sense"
      onClick={() => set({ name: likeliest })}
    />
  );
  const operator = (options: Option<ComparisonOperator>[]) => (
    <Select
      label="Comparison"
      value={test.operator}
      options={options}
      onChange={(next) => onChange({ ...test, operator: next })}
    />
  );
  if (value === null)
    return (
      <>
        {operator(ENTITY_OPERATORS)}
        {toOther}
      </>
    );
  if (typeof value === "boolean")
    return (
      <Select
        label="Comparison"
        value={`${value}`}
        options={TRUTHS}
        onChange={(next) => onChange({ ...test, value: next === "true" })}
      />
    );
  const isNumber =
    typeof value === "number" || (typeof value === "object" && (readable?.type ?? "number") === "number");
  return (
    <>
      <span className="condition-operator">{operator(isNumber ? NUMBER_OPERATORS : TEXT_OPERATORS)}</span>
      {typeof value === "object" ? (
        <>
          <span className="condition-subject">
            <TermSelect
              label="Compared with"
              subject={value.name}
              options={others}
              onChange={(name) => set({ name })}
            />
          </span>
          <IconButton
            small
            icon={Hash}
            label="Compare with a fixed value"
            onClick={() => set(firstTest(test.name, readable ?? { type: "number" }).value)}
          />
          <TermBlanks subject={value.name} onChange={(name) => set({ name })} />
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
          {toOther}
        </>
      )}
    </>
  );
}

function Verdict({ test }: { test: Test }) {
  const { path } = use(Inspected);
  const unit = readTerm(test.name, useTerms())?.term.unit;
  const tested = useTested(({ values }) => values);
  const verdict = verdictOn(test, unit, tested, useReadings(path));
  if (!verdict) return null;
  return (
    <span className="condition-verdict truncate" data-holds={verdict.holds} title={verdict.text}>
      {verdict.holds ? "✓" : "✕"} {verdict.text}
    </span>
  );
}

export function TestRow({ test, onChange }: TestRowProps) {
  const terms = useTerms();
  const own = readTerm(test.name, terms)?.term;
  const options = terms.filter((term) => term.type !== "point" || term === own);

  function pick(name: string): void {
    const term = readTerm(name, terms)?.term;
    if (term) onChange(term.type === own?.type ? { ...test, name } : firstTest(name, term));
  }

  return (
    <>
      <span className="condition-subject">
        <TermSelect label="Variable or sense" subject={test.name} options={options} onChange={pick} />
      </span>
      <TermBlanks subject={test.name} onChange={pick} />
      <Comparison test={test} onChange={onChange} />
      <Verdict test={test} />
    </>
  );
}
