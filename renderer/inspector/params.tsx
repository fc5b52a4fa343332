import { Pipette } from "lucide-react";
import { use } from "react";
import type { ParamSpec } from "../../schemas/catalogue/specs.ts";
import { nameInExpression } from "../../schemas/expression/tokens.ts";
import type { Behaviour, BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import { emptyValue, isExpression } from "../../schemas/formats/values.ts";
import { getOwn, toList } from "../../schemas/records.ts";
import { calleeOf, inputParams } from "../../schemas/subtrees.ts";
import { catalogue, useProject } from "../document/index.ts";
import { setParam } from "../graph/edits/node-edits.ts";
import { indexOf } from "../graph/model/behaviour-index.ts";
import { pickOnCanvas } from "../level/pick.ts";
import { StandIn } from "../own-nodes/stand-in.tsx";
import { Field, IconButton, Messages, optionsOf, ReferenceSelect, Select, TextField } from "../ui/index.ts";
import { ConditionEditor } from "./conditions/condition-editor.tsx";
import { ExpressionField } from "./expression-field.tsx";
import { Inspected, useEdit, useElementProblems } from "./inspected.ts";
import { ValueOrExpression } from "./value-or-expression.tsx";
import { textAsValue, valueAsText } from "./value-text.ts";

/** The events that the body gets, and those that the behaviour already sends or listens for. */
export function knownEvents(behaviour: Behaviour): string[] {
  const used = [...indexOf(behaviour).values()].flatMap(({ kind, element }) => {
    if (kind === "transition") return toList(element.on);
    return kind === "node" && typeof element.params?.event === "string" ? element.params.event : [];
  });
  return [...new Set([...Object.keys(catalogue.bodies.get(behaviour.body ?? "")?.events ?? {}), ...used])];
}

interface ControlProps {
  node: BehaviourNode;
  spec: ParamSpec;
  value: unknown;
  onChange(value: unknown): void;
}

function ParamControl({ node, spec, value, onChange }: ControlProps) {
  const { behaviour } = use(Inspected);
  const { type, label, refersTo } = spec;
  const assigned = getOwn(behaviour.variables, String(node.params?.variable));
  const shown = value ?? spec.default;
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
    case "choice":
      return <Select {...{ label, onChange, onClear }} value={text} options={optionsOf(spec.choices ?? [])} />;
    case "variable": {
      const options = Object.keys(behaviour.variables ?? {}).map((name) => ({ value: name, label: name }));
      return (
        <Select
          {...{ label, onChange, onClear, options }}
          value={text}
          placeholder={options.length > 0 ? undefined : "Add a variable first"}
        />
      );
    }
    case "event":
      return <TextField {...typed} suggestions={knownEvents(behaviour)} />;
    case "condition":
    case "value":
      if (!assigned) return <ExpressionField {...typed} expected={{ type: "number", pure: false }} />;
      return (
        <ValueOrExpression
          spec={{ ...assigned, label, default: undefined, optional: assigned.type === "entity" }}
          value={text === undefined ? undefined : textAsValue(text, assigned.type)}
          onChange={(next) => onChange(valueAsText(next ?? emptyValue(assigned.type)))}
        />
      );
    default:
      return <ValueOrExpression spec={{ ...spec, type }} value={value} onChange={onChange} />;
  }
}

/** A value of the old variable's type would be an error that the pickers could not show. */
function suitValue(draft: Behaviour, node: BehaviourNode, variable: string): void {
  const [before, type] = [node.params?.variable, variable].map((name) => getOwn(draft.variables, String(name))?.type);
  if (type && type !== before) setParam(draft, node.id, "value", valueAsText(emptyValue(type)));
}

/** A node's parameters, made from its definition, with its problems. */
export function Params({ node }: { node: BehaviourNode }) {
  const { behaviour } = use(Inspected);
  const edit = useEdit();
  const callee = useProject().behaviour.get(calleeOf(node) ?? "");
  const problems = useElementProblems(node.id, indexOf(behaviour).get(node.id)?.path ?? []);
  const inputs = callee && inputParams(callee);
  const specs = Object.entries({ ...catalogue.nodes.get(node.type)?.params, ...inputs });
  return (
    <>
      {specs.map(([name, spec]) => {
        const value = getOwn(node.params, name);
        const onChange = (next: unknown) =>
          edit(`Set ${spec.label}`, (draft) => {
            setParam(draft, node.id, name, next);
            if (spec.type === "variable" && node.type === "set") suitValue(draft, node, String(next));
          });
        const own = problems.at("params", name);
        if (spec.type === "condition")
          return (
            <ConditionEditor
              key={name}
              value={typeof value === "string" ? value : undefined}
              onChange={onChange}
              problems={own}
            />
          );
        // An input that is not set is the caller's variable of the same name.
        const isImplied = value === undefined && getOwn(inputs, name) && getOwn(behaviour.variables, name);
        const implied = isImplied && { spec: { ...spec, optional: false }, value: { expr: nameInExpression(name) } };
        return (
          <Field key={name} label={spec.label} hint={spec.description} problems={own}>
            <ParamControl {...{ node, spec, value, onChange }} {...implied} />
          </Field>
        );
      })}
      <Messages problems={problems.others(specs.map(([name]) => ["params", name]))} />
      <StandIn node={node} />
    </>
  );
}
