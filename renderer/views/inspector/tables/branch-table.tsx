import { Plus } from "lucide-react";
import { use } from "react";
import { paramsInWords } from "../../../../schemas/catalogue/captions.ts";
import type { NodeSpec } from "../../../../schemas/catalogue/specs.ts";
import type { BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import { select } from "../../../model/document/index.ts";
import { addChild, newNode } from "../../../model/graph/edits/node-edits.ts";
import { nameOf } from "../../../model/graph/scene/behaviour-index.ts";
import { Button, Section } from "../../../ui/index.ts";
import { Inspected, useEdit } from "../fields/inspected.ts";

/** A decision's children side by side: a plan's preconditions, effects and costs, say. */
export function BranchTable({ node, branch }: { node: BehaviourNode; branch: NodeSpec }) {
  const { path } = use(Inspected);
  const edit = useEdit();
  const columns = Object.entries(branch.params).filter(([, { type }]) => type !== "boolean");
  const label = `Add ${branch.label.toLowerCase()}`;
  return (
    <Section title="Branches">
      {!!node.children?.length && (
        <table className="branch-table">
          <thead>
            <tr>
              <th>Name</th>
              {columns.map(([key, spec]) => (
                <th key={key}>{spec.label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {node.children.map((child) => {
              const words = child.type === branch.type ? paramsInWords(child.params, branch.params) : {};
              return (
                <tr key={child.id}>
                  <th>
                    <button type="button" onClick={() => select(path, [child.id])}>
                      {nameOf(child)}
                    </button>
                  </th>
                  {columns.map(([key]) => (
                    <td key={key}>{words[key] || "–"}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <div className="row">
        <Button
          variant="link"
          icon={Plus}
          onClick={() => edit(label, (draft) => addChild(draft, node.id, newNode(draft, branch.type)))}
        >
          {label}
        </Button>
      </div>
    </Section>
  );
}
