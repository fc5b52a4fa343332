import { toList } from "../../../common/records.ts";
import type { NodeSpec } from "../../../schemas/catalogue/specs.ts";
import type { Behaviour, Element, State } from "../../../schemas/formats/behaviour-types.ts";
import { setFields } from "../../model/graph/edits/basics.ts";
import { oneOrMore } from "../../model/graph/edits/state-edits.ts";
import { nodesFor } from "../../model/graph/palette-entries.ts";
import { indexOf, isWithin, machineOf, nameOf } from "../../model/graph/scene/behaviour-index.ts";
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
