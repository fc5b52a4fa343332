import { toList } from "../../../common/records.ts";
import type { NodeSpec } from "../../../schemas/catalogue/specs.ts";
import type { Behaviour, Element, State } from "../../../schemas/formats/behaviour-types.ts";
import { setFields } from "../../model/graph/edits/basics.ts";
import { oneOrMore } from "../../model/graph/edits/state-edits.ts";
import { nodesFor } from "../../model/graph/palette-entries.ts";
import { indexOf, nameOf } from "../../model/graph/scene/behaviour-index.ts";
import type { Look } from "../../model/graph/scene/looks.ts";
import { Field, type Option, sentenceCase, TextField, Toggle } from "../../ui/index.ts";
import { LookIcon } from "../../ui/look-icon.tsx";
import { useEdit } from "./fields/inspected.ts";
import { StateTargets } from "./state-targets.tsx";

export function Heading({ look, kind, children }: { look: Look; kind: string; children: string }) {
  return (
    <h2 className="inspector-heading row">
      <LookIcon look={look} />
      <span className="muted">{kind}</span> <span className="truncate">{children}</span>
    </h2>
  );
}

// An option stays the same object while its words hold, so that an edit does not draw a long list again.
const optionsByOwner = new WeakMap<NodeSpec | State, Option>();

function keptOption(owner: NodeSpec | State, label: string, make: () => Omit<Option, "label">): Option {
  const known = optionsByOwner.get(owner);
  if (known?.label === label) return known;
  const option = { ...make(), label };
  optionsByOwner.set(owner, option);
  return option;
}

export function nodeOptions(behaviour: Behaviour, suits: (spec: NodeSpec) => boolean): Option[] {
  return nodesFor(behaviour.body)
    .filter(suits)
    .map((spec) => keptOption(spec, spec.label, () => ({ value: spec.type, group: sentenceCase(spec.category) })));
}

/** The states under a state or machine, at any depth, but not those of a machine that one of them runs. */
export function stateOptions(behaviour: Behaviour, holderId: string | undefined): Option[] {
  const options: Option[] = [];
  function addStatesOf(holder: State, prefix: string): void {
    for (const state of holder.states ?? []) {
      options.push(keptOption(state, prefix + nameOf(state), () => ({ value: state.id })));
      if (state.states) addStatesOf(state, `${nameOf(state)} › `);
    }
  }
  const visit = indexOf(behaviour).get(holderId ?? "");
  if (visit && visit.kind !== "transition")
    addStatesOf(visit.element, visit.kind === "state" ? `${nameOf(visit.element)} › ` : "");
  return options;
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
          wraps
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
  const set = (ids: readonly string[]) =>
    edit("Set initial state", (draft) => setFields<"state">(draft, holder.id, { initial: oneOrMore(ids) }));
  return (
    <StateTargets
      {...{ label, options }}
      furtherLabel="And in"
      placeholder="The first state"
      ids={toList(holder.initial)}
      onChange={set}
    />
  );
}

const FLAGS = {
  committed: { label: "Committed", hint: "While it runs, only a forced transition or guard cuts it short." },
  forced: { label: "Forced", hint: "It does not wait for what is committed. For death, and the like." },
};

export function FlagField({
  element,
  flag,
  label = FLAGS[flag].label,
}: {
  element: Element & { committed?: boolean; forced?: boolean };
  flag: keyof typeof FLAGS;
  label?: string;
}) {
  const edit = useEdit();
  const set = (on: boolean) =>
    edit(`Set ${FLAGS[flag].label}`, (draft) => setFields<"node">(draft, element.id, { [flag]: on || undefined }));
  return (
    <Field label={label} hint={FLAGS[flag].hint}>
      <Toggle label={label} value={!!element[flag]} onChange={set} />
    </Field>
  );
}
