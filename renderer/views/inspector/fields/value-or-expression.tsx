import { Dices, Hash, SquareFunction, Variable } from "lucide-react";
import { use, useState } from "react";
import { getOwn } from "../../../../common/records.ts";
import type { ParamSpec } from "../../../../schemas/catalogue/specs.ts";
import { canBe } from "../../../../schemas/formats/shapes.ts";
import { emptyValue, isExpression, type ValueType } from "../../../../schemas/formats/values.ts";
import { ValueField } from "../../../ui/forms/value-field.tsx";
import { Field, IconButton, Menu, NumberField, Select } from "../../../ui/index.ts";
import { ExpressionField } from "./expression-field.tsx";
import { Inspected } from "./inspected.ts";
import { canPick, likeliestOf, readTerm, standsFor, type Term, writeTerm } from "./terms.ts";
import { useTerms } from "./terms-here.tsx";
import { pairOf, parsed, subjectAsText, subjectOf, textAsValue, valueAsText } from "./value-text.ts";

interface Props {
  spec: ParamSpec & { type: ValueType; suggestions?: string[] };
  value: unknown;
  /** Undefined unsets it. */
  onChange(value: unknown): void;
}

const SOURCES = {
  literal: { label: "Fixed value", icon: Hash },
  name: { label: "Variable or sense", icon: Variable },
  range: { label: "Random range", icon: Dices },
  formula: { label: "Formula", icon: SquareFunction },
};
type Source = keyof typeof SOURCES;

interface TermProps {
  /** A variable's name, or the text of an event's field or a call. */
  subject: string | undefined;
  onChange(subject: string): void;
}

export function TermSelect({
  subject,
  options,
  onChange,
  ...rest
}: TermProps & { label: string; options: readonly Term[]; placeholder?: string; onClear?(): void }) {
  const value = subject === undefined ? undefined : (readTerm(subject, options)?.term.value ?? subject);
  function pick(picked: string): void {
    const term = options.find((each) => each.value === picked);
    if (term) onChange(writeTerm(term));
  }
  return <Select {...{ ...rest, options, value }} onChange={pick} />;
}

/** The arguments of a picked call, on lines of their own under its picker. */
export function TermBlanks({ subject, onChange }: TermProps) {
  const terms = useTerms();
  const { term, filled = [] } = readTerm(subject ?? "", terms) ?? {};
  if (!term?.call?.blanks.length) return null;
  return (
    <div className="term-blanks">
      {term.call.blanks.map(({ among, ...spec }, at) => {
        const value = textAsValue(filled[at] ?? "", spec.type);
        const set = (next: unknown) =>
          onChange(writeTerm(term, filled.with(at, valueAsText(next ?? emptyValue(spec.type)))));
        return (
          <Field key={spec.label} label={spec.label}>
            {among && typeof value === "string" ? (
              <Select label={spec.label} options={among} value={value} onChange={set} />
            ) : (
              <ValueOrExpression spec={{ ...spec, optional: spec.type === "entity" }} value={value} onChange={set} />
            )}
          </Field>
        );
      })}
    </div>
  );
}

/** What an optional parameter means while it is empty, where its description says so. */
export function whenUnset({ description = "" }: ParamSpec): string {
  return /With none, ([^.]+)\./.exec(description)?.[1] ?? "Not set";
}

function Range({ spec, range: [least, most], onChange }: Omit<Props, "value"> & { range: [number, number] }) {
  const { label, unit, min, max } = spec;
  const set = (from: number, to: number) => onChange({ expr: `random(${valueAsText(from)}, ${valueAsText(to)})` });
  return (
    <>
      <NumberField
        {...{ min, max }}
        label={`${label} at least`}
        value={least}
        onCommit={(next) => set(next, Math.max(next, most))}
      />
      <span className="muted">to</span>
      <NumberField
        {...{ unit, min, max }}
        label={`${label} at most`}
        value={most}
        onCommit={(next) => set(Math.min(next, least), next)}
      />
    </>
  );
}

/** A plain value or, from the menu beside it, a variable, a random range or a formula. */
export function ValueOrExpression({ spec, value, onChange }: Props) {
  const { type, label, unit, min, max, whole } = spec;
  const { behaviour } = use(Inspected);
  const terms = useTerms();
  const options = terms.filter((term) => standsFor(term, type));
  const likeliest = likeliestOf(options, unit);
  const [wantsFormula, setWantsFormula] = useState(false);
  const shown = value ?? spec.default;
  const expr = isExpression(shown) ? parsed(shown.expr) : undefined;
  const subject = isExpression(shown) ? subjectOf(expr, shown.expr) : undefined;
  const name = subject !== undefined && canPick(subject, options) ? subject : undefined;
  const range = pairOf(expr, "random");
  // An entity has no literal but nobody, so its picker lists the variables. An unset point is not (0, 0).
  const plainSource =
    type === "entity" || (type === "point" && spec.optional && shown === undefined) ? "name" : "literal";
  const written = !isExpression(shown) ? plainSource : name !== undefined ? "name" : range ? "range" : "formula";
  const source: Source = wantsFormula ? "formula" : written;
  const onClear = spec.optional || spec.default !== undefined ? () => onChange(undefined) : undefined;
  const placeholder = spec.optional ? whenUnset(spec) : undefined;
  const setName = (next: string) => onChange({ expr: subjectAsText(next) });
  const literal =
    [shown, range?.[0], getOwn(behaviour.variables, name ?? "")?.default, spec.suggestion, spec.default].find((each) =>
      canBe(type, each),
    ) ?? emptyValue(type);

  function choose(next: Source): void {
    setWantsFormula(next === "formula");
    if (next === written) return;
    if (next === "literal") onChange(literal);
    if (next === "name" && likeliest !== undefined) setName(likeliest);
    if (next !== "range") return;
    const least = Number(literal);
    onChange({
      expr: `random(${valueAsText(least)}, ${valueAsText(Math.min(least + (Math.abs(least) || 1), max ?? Infinity))})`,
    });
  }

  function control() {
    if (source === "formula")
      return (
        <ExpressionField
          {...{ label, unit }}
          expected={{ type, pure: false }}
          value={shown === undefined ? "" : valueAsText(shown)}
          onCommit={(text) => onChange(text.trim() ? textAsValue(text, type) : undefined)}
        />
      );
    if (range) return <Range {...{ spec, range, onChange }} />;
    if (source === "name")
      return <TermSelect {...{ label, options, placeholder, onClear }} subject={name} onChange={setName} />;
    if (type !== "number") return <ValueField label={label} of={spec} value={shown} onCommit={onChange} />;
    return (
      <NumberField
        {...{ label, unit, min, max, whole, placeholder, onClear }}
        value={typeof shown === "number" ? shown : undefined}
        onCommit={onChange}
      />
    );
  }

  const items = (Object.keys(SOURCES) as Source[])
    .filter((each) => (each === "range" ? type === "number" : each !== "literal" || type !== "entity"))
    .map((each) => ({
      ...SOURCES[each],
      checked: each === source,
      disabled: each === "name" && likeliest === undefined,
      run: () => choose(each),
    }));
  return (
    <>
      {control()}
      <Menu items={items}>
        <IconButton small icon={SOURCES[source].icon} label={`Use a variable or formula for ${label}`} />
      </Menu>
      {source === "name" && <TermBlanks subject={name} onChange={setName} />}
    </>
  );
}
