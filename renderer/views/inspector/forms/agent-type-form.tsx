import { getOwn } from "../../../../common/records.ts";
import { FORMATS } from "../../../../schemas/formats/kinds.ts";
import { catalogue, editFile, setField, useDocument, useProject, withEntry } from "../../../model/document/index.ts";
import { editUnlessUsed } from "../../../model/questions/ask-first.ts";
import { SchemaForm } from "../../../ui/forms/schema-form.tsx";
import { Overrides } from "../../../ui/forms/value-field.tsx";
import { Button, Field, Messages, NumberField, Section } from "../../../ui/index.ts";
import { BodySelect } from "../behaviour-inspector.tsx";
import { useProblemsAt } from "../fields/inspected.ts";
import { ThinkingSection } from "./thinking-section.tsx";

export function AgentTypeForm({ path }: { path: string }) {
  const agent = useDocument("agent", path);
  const variables = useProject().behaviour.get(agent?.behaviour ?? "")?.variables ?? {};
  const problems = useProblemsAt(path)([]);
  if (!agent) return null;
  function set(key: string, value: unknown, title: string): void {
    const recipe = (draft: object) => setField(draft, key, value);
    if (key === "behaviour") editUnlessUsed("agent", path, `Set ${title}`, recipe);
    // The colour picker reports every shade that the pointer passes, which must be one undo step.
    else editFile("agent", path, `Set ${title}`, recipe, { gesture: key === "colour" ? `${path} colour` : undefined });
  }
  const setLimit = (name: string, label: string, value: number | undefined) =>
    set("limits", withEntry(agent.limits, name, value), label);
  return (
    <div className="form-page">
      <Section title="Agent type">
        <Messages problems={problems} />
        <SchemaForm
          schema={FORMATS.agent.schema}
          value={agent}
          omit={["body", "colour", "limits", "variables"]}
          onChange={set}
        />
        <BodySelect value={agent.body} onChange={(body) => set("body", body, "Body")} />
        <Field label="Colour">
          <input
            type="color"
            className="colour-input"
            aria-label="Colour"
            value={agent.colour ?? "#949db0"}
            onChange={(event) => set("colour", event.target.value, "Colour")}
          />
          {agent.colour ? (
            <Button variant="link" onClick={() => set("colour", undefined, "Colour")}>
              Use its team's colour
            </Button>
          ) : (
            <span className="muted">Its team's colour</span>
          )}
        </Field>
      </Section>
      <Section title="Variables">
        <Overrides
          variables={variables}
          value={agent.variables}
          onChange={(next) => set("variables", next, "Variables")}
        />
      </Section>
      <ThinkingSection value={agent.thinking} onChange={(next, title) => set("thinking", next, title)} />
      <Section title="Body limits">
        {Object.entries(catalogue.bodies.get(agent.body)?.limits ?? {}).map(
          ([name, { label, description, unit, min, max, default: usual }]) => (
            <Field key={name} name={name} label={label} hint={description}>
              <NumberField
                {...{ label, unit, min, max }}
                placeholder={String(usual)}
                value={getOwn(agent.limits, name)}
                onCommit={(value) => setLimit(name, label, value)}
                onClear={() => setLimit(name, label, undefined)}
              />
            </Field>
          ),
        )}
      </Section>
    </div>
  );
}
