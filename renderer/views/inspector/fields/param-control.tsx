import { Pipette } from "lucide-react";
import { use } from "react";
import { getOwn, toList } from "../../../../common/records.ts";
import { declarationsOf } from "../../../../schemas/catalogue/own-nodes.ts";
import type { Row } from "../../../../schemas/catalogue/param-values.ts";
import type { ParamSpec } from "../../../../schemas/catalogue/specs.ts";
import { boundName } from "../../../../schemas/expression/sources.ts";
import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import { isCollection, itemTypeOf } from "../../../../schemas/formats/shapes.ts";
import { emptyValue, isExpression } from "../../../../schemas/formats/values.ts";
import { catalogue, projectOf, useDocuments } from "../../../model/document/index.ts";
import { indexOf } from "../../../model/graph/scene/behaviour-index.ts";
import { ReferenceSelect } from "../../../ui/forms/reference-select.tsx";
import { IconButton, NumberField, optionsOf, Select, TextField, Toggle } from "../../../ui/index.ts";
import { ExpressionField } from "./expression-field.tsx";
import { Inspected, PickOnCanvas } from "./inspected.ts";
import { ValueOrExpression, whenUnset } from "./value-or-expression.tsx";
import { textAsValue, valueAsText } from "./value-text.ts";

const declared = () => declarationsOf(projectOf(useDocuments.getState()));

/** The events that the body gets or the game declares, and those that the behaviour already sends or listens for. */
export function knownEvents(behaviour: Behaviour): string[] {
  const used = [...indexOf(behaviour).values()].flatMap(({ kind, element }) => {
    if (kind === "transition") return toList(element.on);
    return kind === "node" && typeof element.params?.event === "string" ? element.params.event : [];
  });
  return [
    ...new Set([
      ...Object.keys(catalogue.bodies.get(behaviour.body ?? "")?.events ?? {}),
      ...Object.keys(declared().events),
      ...used,
    ]),
  ];
}

const asOptions = (names: string[]) => [...new Set(names)].map((name) => ({ value: name, label: name }));

/** Those that a `variable` parameter can name. */
export function variablesFor({ of, holds, itemOf }: ParamSpec, { variables = {} }: Behaviour, row?: Row): string[] {
  const list = itemOf === undefined ? undefined : getOwn(variables, String(row?.[itemOf]));
  const only = list ? itemTypeOf(list) : of;
  return Object.entries(variables)
    .filter(([, { type }]) => (only ? type === only : (holds?.includes(type) ?? !isCollection(type))))
    .map(([name]) => name);
}

interface ControlProps {
  node: BehaviourNode;
  /** The node's parameters, or the row of a table that this one is in. */
  row: Row | undefined;
  spec: ParamSpec;
  value: unknown;
  onChange(value: unknown): void;
}

export function ParamControl({ node, row, spec, value, onChange }: ControlProps) {
  const { behaviour } = use(Inspected);
  const pickOnCanvas = use(PickOnCanvas);
  const { type, label, refersTo } = spec;
  const assigned = getOwn(behaviour.variables, String(row?.[spec.itemOf ?? "variable"]));
  const isCue = spec === catalogue.nodes.get("cue")?.params.name;
  const shown = (spec.isBinding && boundName(value, { type: "list" })) || (value ?? spec.default);
  const text = shown === undefined || shown === "" ? undefined : String(shown);
  const onClear = spec.optional || spec.default === "" ? () => onChange(undefined) : undefined;
  const typed = { label, value: text ?? "", onCommit: (next: string) => onChange(next || undefined) };
  if (refersTo && !isExpression(value)) {
    const pick = (objectType: string) => pickOnCanvas(objectType).then((name) => name !== undefined && onChange(name));
    return (
      <>
        <ReferenceSelect {...{ label, refersTo, onChange, onClear }} value={text} />
        {"object" in refersTo && (
          <IconButton
            small
            icon={Pipette}
            label={`Pick the ${refersTo.object} on the level`}
            onClick={() => pick(refersTo.object)}
          />
        )}
      </>
    );
  }
  switch (type) {
    case "choice": {
      const options = optionsOf(spec.choices ?? []).map((each) => ({
        ...each,
        label: getOwn(spec.choiceLabels, each.value) ?? each.label,
      }));
      return <Select {...{ label, onChange, onClear, options }} value={text} />;
    }
    case "variable": {
      const options = asOptions(variablesFor(spec, behaviour, row));
      const wanted =
        spec.of ??
        (spec.itemOf && assigned ? itemTypeOf(assigned) : spec.holds?.length === 1 ? spec.holds[0] : undefined);
      return (
        <Select
          {...{ label, onChange, onClear, options }}
          value={text}
          placeholder={
            options.length > 0
              ? undefined
              : `Add ${wanted === "entity" ? "an" : "a"} ${wanted ?? (spec.holds?.every(isCollection) ? "list" : "")} variable first`
          }
        />
      );
    }
    case "name":
      if (!spec.among) return <TextField {...typed} validate={(next) => (next.trim() ? undefined : "Enter a name.")} />;
      return (
        <Select {...{ label, onChange, onClear }} value={text} options={asOptions(spec.among(node.params ?? {}))} />
      );
    case "table":
      return null;
    case "event":
      return <TextField {...typed} suggestions={knownEvents(behaviour)} />;
    case "condition":
    case "value":
      if (!assigned) return <ExpressionField {...typed} expected={{ type: "number", pure: false }} />;
      return (
        <ValueOrExpression
          spec={{
            ...assigned,
            type: itemTypeOf(assigned),
            label,
            default: undefined,
            optional: assigned.type === "entity",
          }}
          value={text === undefined ? undefined : textAsValue(text, itemTypeOf(assigned))}
          onChange={(next) => onChange(valueAsText(next ?? emptyValue(itemTypeOf(assigned))))}
        />
      );
    default:
      if (spec.fixed && type === "boolean") return <Toggle label={label} value={shown === true} onChange={onChange} />;
      if (spec.fixed && type === "number") {
        const { unit, min, max, whole } = spec;
        const number = typeof shown === "number" ? shown : undefined;
        const placeholder = spec.optional ? whenUnset(spec) : undefined;
        return (
          <NumberField {...{ label, unit, min, max, whole, onClear, placeholder }} value={number} onCommit={onChange} />
        );
      }
      return (
        <ValueOrExpression
          spec={{ ...spec, type, suggestions: isCue ? Object.keys(declared().cues) : undefined }}
          value={value}
          onChange={onChange}
        />
      );
  }
}
