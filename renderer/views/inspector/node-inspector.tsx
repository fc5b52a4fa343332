import { CornerDownRight } from "lucide-react";
import { use } from "react";
import type { NodeSpec } from "../../../schemas/catalogue/specs.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { calleeOf } from "../../../schemas/subtrees.ts";
import { catalogue, openTab, pathOfName, useDocuments } from "../../model/document/index.ts";
import { changeType } from "../../model/graph/edits/node-edits.ts";
import { nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { nodeLook } from "../../model/graph/scene/looks.ts";
import { Button, Field, Section, Select } from "../../ui/index.ts";
import { Inspected, useEdit } from "./fields/inspected.ts";
import { TransitionList } from "./lists.tsx";
import { Params } from "./params.tsx";
import {
  FlagField,
  Heading,
  InitialField,
  NameField,
  NoteAndSwitch,
  nodeOptions,
  stateOptions,
} from "./shared-sections.tsx";
import { BranchTable } from "./tables/branch-table.tsx";

export function OpenCallee({ node }: { node: BehaviourNode }) {
  const path = useDocuments((state) => pathOfName(state, "behaviour", calleeOf(node)));
  if (!path) return null;
  return (
    <Button icon={CornerDownRight} onClick={() => openTab(path)}>
      Open its behaviour
    </Button>
  );
}

export function NodeInspector({ node }: { node: BehaviourNode }) {
  const { behaviour } = use(Inspected);
  const edit = useEdit();
  const spec = catalogue.nodes.get(node.type);
  const branch = catalogue.nodes.get(spec?.branch ?? "");
  const children = node.children?.length ?? 0;
  const keepsAll = (other: NodeSpec) =>
    other === spec ||
    (!node.states?.length &&
      (children === 0 || other.children === "many" || (children === 1 && other.children === "one")));
  return (
    <>
      <Heading look={nodeLook(node.type)} kind="Node">
        {nameOf(node)}
      </Heading>
      <Section title="Parameters">
        <p className="message">
          {spec?.description ?? "Sortie does not know this type. The node is saved back as it is."}
        </p>
        {node.type === "machine" && <InitialField holder={node} options={stateOptions(behaviour, node.id)} />}
        <Params node={node} />
        <OpenCallee node={node} />
      </Section>
      {branch && <BranchTable node={node} branch={branch} />}
      {node.type === "machine" && <TransitionList title="From any state" source={node} machineId={node.id} />}
      <Section title="Options">
        <NameField element={node} placeholder={spec?.label ?? node.type} />
        <Field label="Type">
          <Select
            label="Type"
            value={node.type}
            options={nodeOptions(behaviour, keepsAll)}
            onChange={(type) => edit("Change type", (draft) => changeType(draft, node.id, type))}
          />
        </Field>
        <FlagField element={node} flag="committed" />
        {(node.type === "guard" || node.forced) && <FlagField element={node} flag="forced" />}
        <NoteAndSwitch element={node} />
      </Section>
    </>
  );
}
