import { Fragment, use } from "react";
import { getOwn } from "../../../common/records.ts";
import { isInUse } from "../../../schemas/catalogue/param-values.ts";
import { nameInExpression } from "../../../schemas/expression/tokens.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { calleeOf, inputParams } from "../../../schemas/subtrees.ts";
import { catalogue, useProject } from "../../model/document/index.ts";
import { Field, Messages } from "../../ui/index.ts";
import { ConditionEditor } from "./conditions/condition-editor.tsx";
import { Inspected } from "./fields/inspected.ts";
import { ParamControl } from "./fields/param-control.tsx";
import { useParamEditor } from "./fields/param-editor.ts";
import { PhaseBar } from "./fields/phase-bar.tsx";
import { StandIn } from "./fields/stand-in.tsx";
import { TermsAt } from "./fields/terms-here.tsx";
import { ParamTable } from "./tables/param-table.tsx";

/** A node's parameters, made from its definition, with its problems. */
export function Params({ node }: { node: BehaviourNode }) {
  const { behaviour } = use(Inspected);
  const editor = useParamEditor(node);
  const callee = useProject().behaviour.get(calleeOf(node) ?? "");
  const inputs = callee && inputParams(callee);
  const own = catalogue.nodes.get(node.type);
  const all = { ...own?.params, ...inputs };
  const specs = Object.entries(all).filter(([, spec]) => isInUse(spec, node.params, all));
  return (
    <TermsAt id={node.id}>
      {own?.type === "attack" && own.asksWorld && <PhaseBar editor={editor} specs={all} />}
      {specs.map(([name, spec]) => {
        const value = getOwn(node.params, name);
        const onChange = (next: unknown) => editor.set(`Set ${spec.label}`, [name], next);
        const problems = editor.problemsAt([name]);
        if (spec.type === "table")
          return <ParamTable key={name} {...{ editor, spec, value }} path={[name]} row={node.params} />;
        if (spec.type === "condition")
          return (
            <Fragment key={name}>
              {(specs.length > 1 || spec.optional) && (
                <span className="field-label" title={spec.description}>
                  {spec.label}
                </span>
              )}
              <ConditionEditor
                value={typeof value === "string" ? value : undefined}
                onChange={onChange}
                problems={problems}
              />
            </Fragment>
          );
        // An input that is not set is the caller's variable of the same name.
        const isImplied = value === undefined && getOwn(inputs, name) && getOwn(behaviour.variables, name);
        const implied = isImplied && { spec: { ...spec, optional: false }, value: { expr: nameInExpression(name) } };
        return (
          <Field key={name} label={spec.label} hint={spec.description} problems={problems}>
            <ParamControl {...{ node, spec, value, onChange }} row={node.params} {...implied} />
          </Field>
        );
      })}
      <Messages problems={editor.problemsBeyond(specs.map(([name]) => name))} />
      <StandIn node={node} />
    </TermsAt>
  );
}
