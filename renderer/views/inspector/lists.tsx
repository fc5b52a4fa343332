import { ArrowUp, X } from "lucide-react";
import { use } from "react";
import { toList } from "../../../common/records.ts";
import type { BehaviourNode, State } from "../../../schemas/formats/behaviour-types.ts";
import { select } from "../../model/document/index.ts";
import { reorder } from "../../model/graph/edits/basics.ts";
import { addAction } from "../../model/graph/edits/node-edits.ts";
import { removeElements } from "../../model/graph/edits/remove.ts";
import { addTransition } from "../../model/graph/edits/state-edits.ts";
import { nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { nodeLook } from "../../model/graph/scene/looks.ts";
import { wordingOf } from "../../model/graph/scene/wording.ts";
import { transitionInWords } from "../../model/graph/scene/words.ts";
import { IconButton, Section, Select } from "../../ui/index.ts";
import { LookIcon } from "../../ui/look-icon.tsx";
import { Inspected, useEdit } from "./fields/inspected.ts";
import { Params } from "./params.tsx";

import { nodeOptions, stateOptions } from "./shared-sections.tsx";

export function ActionList({
  title,
  owner,
  field,
  actions = [],
}: {
  title: string;
  owner: string;
  field: "enter" | "exit" | "actions";
  actions: BehaviourNode[] | undefined;
}) {
  const edit = useEdit();
  const options = nodeOptions(
    use(Inspected).behaviour,
    ({ children, category }) => !children && !["states", "conditions"].includes(category),
  );
  return (
    <Section title={title}>
      {actions.map((action, at) => (
        <fieldset key={action.id} className="form-group" aria-label={nameOf(action)}>
          <div className="row">
            <LookIcon look={nodeLook(action.type)} />
            <span className="spacer truncate">{nameOf(action)}</span>
            {at > 0 && (
              <IconButton
                small
                icon={ArrowUp}
                label="Run earlier"
                onClick={() => edit("Reorder actions", (draft) => reorder(draft, action.id, at - 1))}
              />
            )}
            <IconButton
              small
              icon={X}
              label="Remove action"
              onClick={() => edit("Remove action", (draft) => removeElements(draft, [action.id]))}
            />
          </div>
          <Params node={action} />
        </fieldset>
      ))}
      <div className="row">
        <Select
          label="Add an action"
          placeholder="Add an action…"
          value={undefined}
          options={options}
          onChange={(type) => edit("Add action", (draft) => addAction(draft, owner, field, type))}
        />
      </div>
    </Section>
  );
}

/** The ways out of a state or machine, in order of priority. It is also how to connect states without a mouse. */
export function TransitionList({
  title,
  source,
  machineId,
}: {
  title: string;
  source: State;
  machineId: string | undefined;
}) {
  const { path, behaviour } = use(Inspected);
  const edit = useEdit();
  const targets = stateOptions(behaviour, machineId);
  const targetName = (id: string) => targets.find((option) => option.value === id)?.label ?? id;
  return (
    <Section title={title}>
      {source.transitions?.map((transition, at) => (
        <button key={transition.id} type="button" className="list-row" onClick={() => select(path, [transition.id])}>
          <span className="order">{at + 1}</span>
          <span className="truncate">{transitionInWords(transition, wordingOf(behaviour))}</span>
          <span className="muted list-value">
            {toList(transition.to)
              .map((id) => `→ ${targetName(id)}`)
              .join(" ")}
          </span>
        </button>
      ))}
      <div className="row">
        <Select
          label="Add a transition to"
          placeholder="Add a transition to…"
          value={undefined}
          options={targets}
          onChange={(to) => edit("Add transition", (draft) => addTransition(draft, source.id, to))}
        />
      </div>
    </Section>
  );
}
