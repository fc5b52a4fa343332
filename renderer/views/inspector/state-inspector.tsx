import { CornerDownRight } from "lucide-react";
import { use } from "react";
import { toList } from "../../../common/records.ts";
import type { State } from "../../../schemas/formats/behaviour-types.ts";
import type { Visit } from "../../../schemas/walk.ts";
import { setFields } from "../../model/graph/edits/basics.ts";
import { changeActivityType } from "../../model/graph/edits/node-edits.ts";
import { changeKind, makeInitial } from "../../model/graph/edits/state-edits.ts";
import { machineOf, nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { STATE_LOOKS, type StateKind } from "../../model/graph/scene/looks.ts";
import { wordingOf } from "../../model/graph/scene/wording.ts";
import { activityInWords } from "../../model/graph/scene/words.ts";
import { goInside } from "../../model/graph/session.ts";
import { Button, Field, Messages, optionsOf, Section, Segmented, Select, Toggle } from "../../ui/index.ts";
import { Inspected, useEdit, useElementProblems } from "./fields/inspected.ts";
import { ActionList, TransitionList } from "./lists.tsx";
import { OpenCallee } from "./node-inspector.tsx";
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

const KINDS: { value: StateKind; label: string }[] = [
  { value: "plain", label: "Normal" },
  ...optionsOf(["parallel", "final", "history"] as const),
];

function Activity({ state }: { state: State }) {
  const { path, behaviour } = use(Inspected);
  const edit = useEdit();
  const set = (type: string | undefined) =>
    edit("Set what the state does", (draft) => changeActivityType(draft, state.id, type));
  const isGraph = state.do?.children?.length || state.do?.type === "machine";
  return (
    <Section title="While active">
      <Field label="Does">
        <Select
          label="Does"
          placeholder="Nothing"
          value={state.do?.type}
          options={nodeOptions(behaviour, () => true)}
          onChange={set}
          onClear={() => set(undefined)}
        />
      </Field>
      {state.do && <Params key={state.do.id} node={state.do} />}
      {state.do && <FlagField element={state.do} flag="committed" label="Finishes first" />}
      {state.do && <OpenCallee node={state.do} />}
      <Button icon={CornerDownRight} onClick={() => goInside(path, state.id)}>
        <span className="truncate">
          {state.do && isGraph ? `Open ${activityInWords(state.do, wordingOf(behaviour))}` : "Build a tree here"}
        </span>
      </Button>
    </Section>
  );
}

export function StateInspector({ visit }: { visit: Visit & { kind: "state" } }) {
  const { behaviour } = use(Inspected);
  const edit = useEdit();
  const { element: state, parent } = visit;
  const problems = useElementProblems(state.id, visit.path);
  const machineId = machineOf(visit)?.element.id;
  const set = (label: string, fields: Partial<State>) =>
    edit(label, (draft) => setFields<"state">(draft, state.id, fields));
  const kind = state.kind ?? "plain";
  const isOrdinary = kind === "plain" || kind === "parallel";
  const regions =
    kind === "parallel" ? (state.states ?? []).filter((each) => each.kind !== "parallel" && each.states?.length) : [];
  const holder = parent?.element as State | undefined;
  const isInitial = toList(holder?.initial ?? holder?.states?.[0]?.id).includes(state.id);
  return (
    <>
      <Heading look={STATE_LOOKS[kind]} kind="State">
        {nameOf(state)}
      </Heading>
      <div className="section">
        <Messages problems={problems.others([])} />
        <NameField element={state} placeholder={state.id} />
        <Segmented
          label="Kind"
          value={kind}
          options={KINDS}
          onChange={(next) => edit("Change kind", (draft) => changeKind(draft, state.id, next))}
        />
        {(isOrdinary || state.committed) && <FlagField element={state} flag="committed" />}
        {kind === "final" && (
          <Field label="Result">
            <Segmented
              label="Result"
              value={state.result ?? "success"}
              options={optionsOf(["success", "failure"] as const)}
              onChange={(result) => set("Set result", { result })}
            />
          </Field>
        )}
        {kind === "history" && (
          <>
            <Field label="Every level" hint="Also remembers the states inside the one it resumes.">
              <Toggle
                label="Every level"
                value={!!state.deep}
                onChange={(deep) => set("Set history depth", { deep })}
              />
            </Field>
            <InitialField
              label="At first"
              holder={state}
              options={stateOptions(behaviour, holder?.id).filter(({ value }) => value !== state.id)}
            />
          </>
        )}
        {kind === "plain" && !!state.states?.length && (
          <InitialField holder={state} options={stateOptions(behaviour, state.id)} />
        )}
        {regions.map((region) => (
          <InitialField
            key={region.id}
            label={`${nameOf(region)} starts in`}
            holder={region}
            options={stateOptions(behaviour, region.id)}
          />
        ))}
        {!isInitial && holder?.kind !== "parallel" && (
          <Button onClick={() => edit("Set initial state", (draft) => makeInitial(draft, state.id))}>
            Make this the initial state
          </Button>
        )}
      </div>
      {(isOrdinary || state.do) && <Activity state={state} />}
      {isOrdinary && <TransitionList title="Transitions" source={state} machineId={machineId} />}
      {kind !== "history" && <ActionList title="On entering" owner={state.id} field="enter" actions={state.enter} />}
      {kind !== "history" && <ActionList title="On leaving" owner={state.id} field="exit" actions={state.exit} />}
      <Section title="Options">
        <NoteAndSwitch element={state} />
      </Section>
    </>
  );
}
