import { Dices, Hash, SquareFunction, Variable } from "lucide-react";
import { use, useState } from "react";
import { getOwn } from "../../../../common/records.ts";
import type { ParamSpec } from "../../../../schemas/catalogue/specs.ts";
import { nameInExpression } from "../../../../schemas/expression/tokens.ts";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { emptyValue, isExpression, isValueOf, type ValueType } from "../../../../schemas/formats/values.ts";
import { catalogue } from "../../../model/document/index.ts";
import { readablesOf } from "../../../model/graph/scene/wording.ts";
import { ValueField } from "../../../ui/forms/value-field.tsx";
import { IconButton, Menu, NumberField, type Option, Select } from "../../../ui/index.ts";
import { ExpressionField } from "./expression-field.tsx";
import { Inspected } from "./inspected.ts";
import { pairOf, parsed, textAsValue, valueAsText } from "./value-text.ts";

interface Props {
  spec: ParamSpec & { type: ValueType };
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

/** The variables and senses that can stand for a type. The `likeliest` has `unit`, or is a variable with none. */
export function useNamesOfType(type: ValueType | undefined, unit?: string, except?: string) {
  const fitting = [...readablesOf(use(Inspected).behaviour)].filter(
    ([name, each]) => name !== except && (each.type === type || (each.type === "entity" && type === "point")),
  );
  const options = fitting.map(
    ([name, { isSense }]): Option => ({ value: name, label: name, group: isSense ? "Senses" : "Variables" }),
  );
  const own = fitting.filter(([, each]) => !each.isSense);
  // Variables come before senses: a Speed set to the sense `speed` would never start moving.
  const likeliest =
    own.find(([, each]) => each.unit === unit) ??
    own.find(([, each]) => !each.unit) ??
    fitting.find(([, each]) => each.unit === unit) ??
    fitting[0];
  return { options, likeliest: likeliest?.[0] };
}

/** A function that takes nothing, such as lastKnown(), is picked like a sense. */
export function knownBy({ body }: Behaviour): (Option & { type: ValueType })[] {
  return [...catalogue.functions.values()]
    .filter(({ params, impure }) => body !== undefined && params.length === 0 && !impure)
    .map(({ name, returns }) => ({ value: `${name}()`, label: `${name}()`, group: "What it knows", type: returns }));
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
  const { options: names, likeliest } = useNamesOfType(type, unit);
  const known = knownBy(behaviour).filter((each) => each.type === type);
  const options = [...names, ...known];
  const isKnown = (text: string | undefined) => known.some((option) => option.value === text);
  const [wantsFormula, setWantsFormula] = useState(false);
  const shown = value ?? spec.default;
  const expr = isExpression(shown) ? parsed(shown.expr) : undefined;
  const call = expr?.kind === "call" && expr.args.length === 0 ? `${expr.name}()` : undefined;
  const name = expr?.kind === "variable" ? expr.name : isKnown(call) ? call : undefined;
  const range = pairOf(expr, "random");
  // An entity has no literal but nobody, so its picker lists the variables. An unset point is not (0, 0).
  const plainSource =
    type === "entity" || (type === "point" && spec.optional && shown === undefined) ? "name" : "literal";
  const written = !isExpression(shown) ? plainSource : name !== undefined ? "name" : range ? "range" : "formula";
  const source: Source = wantsFormula ? "formula" : written;
  const onClear = spec.optional || spec.default !== undefined ? () => onChange(undefined) : undefined;
  const placeholder = spec.optional ? whenUnset(spec) : undefined;
  const setName = (next: string) => onChange({ expr: isKnown(next) ? next : nameInExpression(next) });
  const literal =
    [shown, range?.[0], getOwn(behaviour.variables, name ?? "")?.default, spec.suggestion, spec.default].find((each) =>
      isValueOf(type, each),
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
      return <Select {...{ label, options, placeholder, onClear }} value={name} onChange={setName} />;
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
    </>
  );
}
