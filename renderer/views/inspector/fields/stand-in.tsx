import { Check, X } from "lucide-react";
import { use } from "react";
import type { BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import type { OwnNode } from "../../../../schemas/formats/catalogue.ts";
import { nameOfPath } from "../../../../schemas/formats/kinds.ts";
import { openTab, plain, setField, useDocuments } from "../../../model/document/index.ts";
import { editOwnNode } from "../../../model/own-nodes/edits.ts";
import { useLiveAgent, useLiveElement } from "../../../model/run/live.ts";
import { send, useRun } from "../../../model/run/viewer.ts";
import { ReferenceSelect } from "../../../ui/forms/reference-select.tsx";
import { Button, Field, NumberField, Segmented } from "../../../ui/index.ts";
import { Inspected } from "./inspected.ts";

interface Declaration {
  path: string;
  at: number;
  node: OwnNode;
}

const RESULTS = {
  action: [
    { value: "success", label: "Succeeds" },
    { value: "failure", label: "Fails" },
    { value: "manual", label: "By hand" },
  ],
  condition: [
    { value: "success", label: "True" },
    { value: "failure", label: "False" },
  ],
} as const;

/** How the preview plays one of the game's nodes. */
export function StandInFields({ path, at, node: { kind = "action", standIn } }: Declaration) {
  if (kind !== "action" && kind !== "condition")
    return <p className="message">The preview runs what is under it in order.</p>;
  const { result = "success", seconds = 1, behaviour } = standIn ?? {};
  const set = (fields: OwnNode["standIn"]) =>
    editOwnNode(path, at, "Change the stand-in", (draft) =>
      setField(draft, "standIn", { ...plain(draft.standIn), ...fields }),
    );
  return (
    <>
      <Field
        label="Played by"
        hint="A behaviour that the preview runs in the game's place. Its inputs are the node's parameters."
      >
        <ReferenceSelect
          label="Played by"
          placeholder="No behaviour"
          refersTo={{ file: "behaviour" }}
          value={behaviour}
          onChange={(name) => set({ behaviour: name })}
          onClear={() => set({ behaviour: undefined })}
        />
      </Field>
      {behaviour === undefined && (
        <Field label="Stand-in" hint="What the preview does in the game's place.">
          <Segmented<typeof result>
            label="Stand-in"
            value={kind === "condition" && result === "manual" ? "failure" : result}
            options={RESULTS[kind]}
            onChange={(next) => set({ result: next })}
          />
        </Field>
      )}
      {behaviour === undefined && kind === "action" && result !== "manual" && (
        <Field label="After">
          <NumberField label="After" unit="s" min={0} value={seconds} onCommit={(next) => set({ seconds: next })} />
        </Field>
      )}
    </>
  );
}

function useDeclaration(type: string): Declaration | undefined {
  const file = useDocuments(({ files }) =>
    [...files.values()].find(
      (each) => each.kind === "catalogue" && each.document?.nodes?.some((node) => node.type === type),
    ),
  );
  const nodes = (file?.kind === "catalogue" && file.document?.nodes) || [];
  const at = nodes.findIndex((node) => node.type === type);
  return file && nodes[at] && { path: file.path, at, node: nodes[at] };
}

function Answers({ node, isCondition }: { node: BehaviourNode; isCondition: boolean }) {
  const agent = useLiveAgent()?.agent;
  const element = { behaviour: nameOfPath(use(Inspected).path), id: node.id };
  const { active } = useLiveElement(element.behaviour, element.id);
  const canAnswer = agent !== undefined && (isCondition || active);
  const answer = (result: "success" | "failure") =>
    agent !== undefined &&
    send({ type: "intervene", action: { type: "answer", agent, node: node.type, element, result } });
  return (
    <Field
      label="Answer now"
      hint={
        isCondition
          ? "For this node of the watched agent, for the rest of this run."
          : "While the watched agent runs it."
      }
    >
      <Button icon={Check} disabled={!canAnswer} onClick={() => answer("success")}>
        {isCondition ? "True" : "Succeed"}
      </Button>
      <Button icon={X} disabled={!canAnswer} onClick={() => answer("failure")}>
        {isCondition ? "False" : "Fail"}
      </Button>
    </Field>
  );
}

/** Under the parameters of a node that the game supplies. */
export function StandIn({ node }: { node: BehaviourNode }) {
  const declaration = useDeclaration(node.type);
  const isAttached = useRun((run) => run.isAttached);
  if (!declaration) return null;
  const { kind = "action", standIn } = declaration.node;
  return (
    <fieldset className="form-group">
      <legend>The game supplies this node</legend>
      {isAttached ? (
        <p className="message">The attached game runs its own code for it.</p>
      ) : (
        <>
          <StandInFields {...declaration} />
          {(kind === "action" || kind === "condition") && !standIn?.behaviour && (
            <Answers node={node} isCondition={kind === "condition"} />
          )}
        </>
      )}
      <Button variant="link" onClick={() => openTab(declaration.path)}>
        Edit its declaration
      </Button>
    </fieldset>
  );
}
