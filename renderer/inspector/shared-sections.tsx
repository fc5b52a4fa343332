import { ArrowUp, X } from "lucide-react";
import { use } from "react";
import type { NodeSpec } from "../../schemas/catalogue/specs.ts";
import type { Behaviour, BehaviourNode, Element, State } from "../../schemas/formats/behaviour-types.ts";
import { toList } from "../../schemas/records.ts";
import { select } from "../document/index.ts";
import { LookIcon } from "../graph/cards/look-icon.tsx";
import { reorder, setFields } from "../graph/edits/basics.ts";
import { addAction } from "../graph/edits/node-edits.ts";
import { removeElements } from "../graph/edits/remove.ts";
import { addTransition } from "../graph/edits/state-edits.ts";
import { indexOf, isWithin, machineOf, nameOf } from "../graph/model/behaviour-index.ts";
import { type Look, nodeLook } from "../graph/model/looks.ts";
import { readablesOf, transitionInWords } from "../graph/model/words.ts";
import { nodesFor } from "../palette/entries.ts";
import { Field, IconButton, type Option, Section, Select, sentenceCase, TextField, Toggle } from "../ui/index.ts";
import { Inspected, useEdit } from "./inspected.ts";
import { Params } from "./params.tsx";

export function Heading({ look, kind, children }: { look: Look; kind: string; children: string }) {
  return (
    <h2 className="inspector-heading row">
      <LookIcon look={look} />
      <span className="muted">{kind}</span> <span className="truncate">{children}</span>
    </h2>
  );
}

export function nodeOptions(behaviour: Behaviour, suits: (spec: NodeSpec) => boolean): Option[] {
  return nodesFor(behaviour.body)
    .filter(suits)
    .map(({ type, label, category }) => ({ value: type, label, group: sentenceCase(category) }));
}

/** The states under `holderId` in its own machine, at any depth. */
export function stateOptions(behaviour: Behaviour, machineId: string | undefined, holderId = machineId): Option[] {
  return [...indexOf(behaviour).values()]
    .filter(
      (visit) =>
        visit.kind === "state" && machineOf(visit)?.element.id === machineId && isWithin(visit.parent, holderId ?? ""),
    )
    .map(({ element, parent }) => ({
      value: element.id,
      label: parent?.kind === "state" ? `${nameOf(parent.element)} › ${nameOf(element)}` : nameOf(element),
    }));
}

export function NameField({
  element,
  label = "Name",
  placeholder,
}: {
  element: Element;
  label?: string;
  placeholder: string;
}) {
  const edit = useEdit();
  return (
    <Field label={label}>
      <TextField
        label={label}
        value={element.name ?? ""}
        placeholder={placeholder}
        onCommit={(name) => edit("Rename", (draft) => setFields(draft, element.id, { name: name.trim() || undefined }))}
      />
    </Field>
  );
}

export function NoteAndSwitch({ element: { id, note, disabled } }: { element: Element }) {
  const edit = useEdit();
  return (
    <>
      <Field label="Note">
        <TextField
          label="Note"
          value={note ?? ""}
          onCommit={(text) => edit("Set note", (draft) => setFields(draft, id, { note: text || undefined }))}
        />
      </Field>
      <Field label="Enabled" hint="What is disabled counts as absent.">
        <Toggle
          label="Enabled"
          value={!disabled}
          onChange={(on) =>
            edit(on ? "Enable" : "Disable", (draft) => setFields(draft, id, { disabled: on ? undefined : true }))
          }
        />
      </Field>
    </>
  );
}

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
          <span className="truncate">{transitionInWords(transition, readablesOf(behaviour))}</span>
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

/** Several initial states, which only parallel regions allow, show as the first of them. */
export function InitialField({
  holder,
  options,
  label = "Starts in",
}: {
  holder: State;
  options: Option[];
  label?: string;
}) {
  const edit = useEdit();
  const set = (initial: string | undefined) =>
    edit("Set initial state", (draft) => setFields<"state">(draft, holder.id, { initial }));
  return (
    <Field label={label}>
      <Select
        label={label}
        placeholder="The first state"
        value={toList(holder.initial)[0]}
        options={options}
        onChange={set}
        onClear={() => set(undefined)}
      />
    </Field>
  );
}
