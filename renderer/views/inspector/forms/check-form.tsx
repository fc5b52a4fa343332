import { useMemo } from "react";
import type { Scenario } from "../../../../schemas/formats/scenario.ts";
import { type ScenarioCheck, scenarioCheckSchema } from "../../../../schemas/formats/scenario-checks.ts";
import { agentChoices, metricChoices, observerFor, stateChoices } from "../../../../simulator/index.ts";
import { useProject } from "../../../model/document/index.ts";
import { SchemaForm } from "../../../ui/forms/schema-form.tsx";
import { Field, NumberField, TextField } from "../../../ui/index.ts";
import { ConditionEditor } from "../conditions/condition-editor.tsx";
import { Inspected } from "../fields/inspected.ts";
import type { SetField } from "./entry-list.tsx";
import { asChoices, NamePicker } from "./name-picker.tsx";

const WITH_OWN_CONTROLS = ["name", "note", "agent", "other", "state", "metric", "when", "share"];

function Condition({ agentType, when, set }: { agentType: string; when: string; set: SetField }) {
  const project = useProject();
  const inspected = useMemo(
    () => ({ path: "", behaviour: observerFor(project, agentType, "true") }),
    [project, agentType],
  );
  return (
    <Inspected value={inspected}>
      <ConditionEditor
        value={when === "true" ? undefined : when}
        problems={[]}
        onChange={(text) => set("when", text ?? "true", "Condition")}
      />
    </Inspected>
  );
}

export function CheckForm({ scenario, check, set }: { scenario: Scenario; check: ScenarioCheck; set: SetField }) {
  const project = useProject();
  const agents = agentChoices(project, scenario);
  const agentType = (check.type !== "no-trouble" && agents.get(check.agent)) || "";
  const isSingle = scenario.agents?.some(({ id, count = 1 }) => id === check.agent && count === 1);
  const metrics = Array.from(metricChoices(project, agentType), ([name, { label, unit }]) => {
    return [name, unit ? `${label} (${unit})` : label] as const;
  });
  const agentPicker = { choices: asChoices(agents.keys()), set };
  const statePicker = { field: "state", choices: stateChoices(project, agentType), set };
  return (
    <>
      <Field label="Name">
        <TextField
          label="Name"
          value={check.name}
          validate={(text) => (text === "" ? "This cannot be empty." : undefined)}
          onCommit={(text) => set("name", text, "Name")}
        />
      </Field>
      {check.type !== "no-trouble" && <NamePicker label="Agent" field="agent" value={check.agent} {...agentPicker} />}
      {check.type === "beats" && <NamePicker label="Beats" field="other" value={check.other} {...agentPicker} />}
      {(check.type === "metric" || check.type === "beats") && (
        <NamePicker label="Metric" field="metric" value={check.metric} choices={metrics} set={set} />
      )}
      {check.type === "reaches" && <NamePicker label="Reaches" value={check.state} {...statePicker} />}
      {check.type === "never" && <NamePicker label="Never enters" value={check.state} {...statePicker} />}
      {check.type === "holds" && <Condition agentType={agentType} when={check.when} set={set} />}
      {check.type === "holds" && (
        <NamePicker label="While in" whenEmpty="Any state" value={check.state} {...statePicker} />
      )}
      <SchemaForm
        schema={scenarioCheckSchema}
        value={check}
        omit={[...WITH_OWN_CONTROLS, isSingle ? "which" : ""]}
        onChange={set}
      />
      <Field label="In at least">
        <NumberField
          label="Share of seeds"
          unit="% of seeds"
          min={0}
          max={100}
          value={Number(((check.share ?? 1) * 100).toFixed(6))}
          onCommit={(percent) => set("share", Number((percent / 100).toFixed(8)), "Share of seeds")}
        />
      </Field>
    </>
  );
}
