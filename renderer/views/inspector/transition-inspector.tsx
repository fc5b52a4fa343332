import { use } from "react";
import { toList } from "../../../common/records.ts";
import type { State } from "../../../schemas/formats/behaviour-types.ts";
import type { Visit } from "../../../schemas/walk.ts";
import { reorder, setFields } from "../../model/graph/edits/basics.ts";
import { oneOrMore, resumeAt } from "../../model/graph/edits/state-edits.ts";
import { indexOf, isWithin, machineOf, nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { Field, Section, Select, Toggle } from "../../ui/index.ts";
import { Inspected, useEdit } from "./fields/inspected.ts";
import { ActionList } from "./lists.tsx";
import { FlagField, Heading, NameField, NoteAndSwitch, stateOptions } from "./shared-sections.tsx";
import { StateTargets } from "./state-targets.tsx";
import { TriggerSection } from "./trigger-section.tsx";

const LOOK = { icon: "move-right", tone: "blue" };

export function TransitionInspector({ visit }: { visit: Visit & { kind: "transition" } }) {
  const { behaviour } = use(Inspected);
  const edit = useEdit();
  const { element: transition, parent: source } = visit;
  const { id } = transition;
  const index = indexOf(behaviour);
  const targets = toList(transition.to);
  const target = index.get(targets[0] ?? "");
  const resumes = target?.kind === "state" && target.element.kind === "history";
  const resumable = (resumes ? target.parent : target)?.element as State | undefined;
  const siblings = (source?.element as State | undefined)?.transitions ?? [];
  const options = stateOptions(behaviour, machineOf(visit)?.element.id);
  const setTargets = (next: readonly string[]) =>
    edit("Set target", (draft) => setFields<"transition">(draft, id, { to: oneOrMore(next) }));
  const from = source?.kind === "state" ? nameOf(source.element) : "Any state";
  const to = targets.map((each) => nameOf(index.get(each)?.element ?? { id: each })).join(" and ");
  return (
    <>
      <Heading look={LOOK} kind="Transition">{`${from} → ${to || "no target"}`}</Heading>
      <TriggerSection visit={visit} />
      <Section title="Options">
        <StateTargets
          label="Goes to"
          furtherLabel="And to"
          placeholder="Nowhere: only run its actions"
          ids={targets}
          options={options}
          onChange={setTargets}
        />
        <Field label="Priority" hint="Of the transitions that could be taken, the first wins.">
          <Select
            label="Priority"
            value={String(visit.path.at(-1))}
            options={siblings.map((_each, at) => ({ value: String(at), label: `${at + 1} of ${siblings.length}` }))}
            onChange={(place) => edit("Set priority", (draft) => reorder(draft, id, Number(place)))}
          />
        </Field>
        {targets.length === 1 && !!resumable?.states?.length && (
          <Field
            label="Resume where it left off"
            hint={`Goes back to the state in which ${nameOf(resumable)} was left.`}
          >
            <Toggle
              label="Resume where it left off"
              value={resumes}
              onChange={(on) =>
                on
                  ? edit("Resume where it left off", (draft) => resumeAt(draft, id, resumable.id))
                  : setTargets([resumable.id])
              }
            />
          </Field>
        )}
        {source?.kind === "state" && (transition.internal || isWithin(target?.parent, source.element.id)) && (
          <Field label={`Stay in ${from}`} hint="Does not leave and enter it again on the way.">
            <Toggle
              label={`Stay in ${from}`}
              value={!!transition.internal}
              onChange={(internal) => edit("Set internal", (draft) => setFields<"transition">(draft, id, { internal }))}
            />
          </Field>
        )}
        <FlagField element={transition} flag="forced" />
        <NameField element={transition} label="Label" placeholder="Made from the trigger" />
        <NoteAndSwitch element={transition} />
      </Section>
      <ActionList title="On the way" owner={id} field="actions" actions={transition.actions} />
    </>
  );
}
