import { useMemo } from "react";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { FORMATS } from "../../../schemas/formats/kinds.ts";
import { catalogue, editFile, setField, useDocument, useDocuments } from "../../model/document/index.ts";
import { indexOf } from "../../model/graph/scene/behaviour-index.ts";
import { shownElement } from "../../model/graph/scene/canvas.ts";
import { SchemaForm } from "../../ui/forms/schema-form.tsx";
import { EmptyState, Field, Section, Select } from "../../ui/index.ts";
import { Inspected } from "./fields/inspected.ts";
import { NodeInspector } from "./node-inspector.tsx";
import { StateInspector } from "./state-inspector.tsx";
import { TransitionInspector } from "./transition-inspector.tsx";
import { VariableInspector } from "./variable-inspector.tsx";

export function BodySelect(props: { value: string | undefined; onChange(body: string): void; onClear?(): void }) {
  const options = [...catalogue.bodies.values()].map(({ type, label }) => ({ value: type, label }));
  return (
    <Field label="Body" hint="Gives its senses and its ways to move and fight.">
      <Select label="Body" options={options} {...props} />
    </Field>
  );
}

function Overview({ path, behaviour }: { path: string; behaviour: Behaviour }) {
  const set = (key: string, value: unknown, title: string) =>
    editFile("behaviour", path, `Set ${title}`, (draft) => setField(draft, key, value));
  return (
    <Section title="Behaviour">
      <SchemaForm schema={FORMATS.behaviour.schema} value={behaviour} onChange={set} />
      <BodySelect
        value={behaviour.body}
        onChange={(body) => set("body", body, "Body")}
        onClear={() => set("body", undefined, "Body")}
      />
      <p className="message">Select a state, a transition or a node to see it here.</p>
    </Section>
  );
}

function Selected({ path, behaviour }: { path: string; behaviour: Behaviour }) {
  const selection = useDocuments((state) => state.selection);
  const index = indexOf(behaviour);
  const ids = selection.path === path ? selection.ids.filter((id) => index.has(id)) : [];
  const { variable } = selection;
  if (variable !== undefined && Object.hasOwn(behaviour.variables ?? {}, variable))
    return <VariableInspector key={variable} name={variable} />;
  if (ids.length > 1)
    return <EmptyState title={`${ids.length} selected`}>Drag to move them together, or press Delete.</EmptyState>;
  const visit = ids[0] === undefined ? undefined : index.get(shownElement(behaviour, ids[0]));
  if (!visit) return <Overview path={path} behaviour={behaviour} />;
  if (visit.kind === "state") return <StateInspector key={visit.element.id} visit={visit} />;
  if (visit.kind === "transition") return <TransitionInspector key={visit.element.id} visit={visit} />;
  return <NodeInspector key={visit.element.id} node={visit.element} />;
}

export function BehaviourInspector({ path }: { path: string }) {
  const behaviour = useDocument("behaviour", path);
  const inspected = useMemo(() => behaviour && { path, behaviour }, [path, behaviour]);
  if (!inspected) return null;
  return (
    <Inspected value={inspected}>
      <Selected {...inspected} />
    </Inspected>
  );
}
