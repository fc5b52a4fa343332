import { Plus } from "lucide-react";
import { shapeOf } from "../../../../schemas/files/shape.ts";
import { FORMATS } from "../../../../schemas/formats/kinds.ts";
import type { Scenario } from "../../../../schemas/formats/scenario.ts";
import { type ScenarioCheck, scenarioCheckSchema } from "../../../../schemas/formats/scenario-checks.ts";
import { agentChoices } from "../../../../simulator/index.ts";
import { editFile, setField, useDocument, useProject } from "../../../model/document/index.ts";
import { editUnlessUsed } from "../../../model/questions/ask-first.ts";
import { agentNameFault, renameAgent } from "../../../model/scenario/agent-edits.ts";
import { checkInWords } from "../../../model/scenario/check-name.ts";
import { addAgent, addCheck, addHappening } from "../../../model/scenario/new-entries.ts";
import { SchemaForm } from "../../../ui/forms/schema-form.tsx";
import { Button, Field, Menu, Messages, Section, TextField } from "../../../ui/index.ts";
import { useProblemsAt } from "../fields/inspected.ts";
import { CheckForm } from "./check-form.tsx";
import { EntryList } from "./entry-list.tsx";
import { asChoices, NamePicker } from "./name-picker.tsx";

const { schema } = FORMATS.scenario;
const agentSchema = schema.shape.agents.unwrap().element;
const happeningSchema = schema.shape.script.unwrap().element;
const LISTS: unknown[] = ["agents", "script", "checks"];

export function ScenarioForm({ path }: { path: string }) {
  const scenario = useDocument("scenario", path);
  const project = useProject();
  const problemsAt = useProblemsAt(path);
  if (!scenario) return null;
  const edit = (label: string, recipe: (draft: Scenario) => unknown) => editFile("scenario", path, label, recipe);
  const variablesOf = (agentType = "") =>
    project.behaviour.get(project.agent.get(agentType)?.behaviour ?? "")?.variables ?? {};
  const agents = agentChoices(project, scenario);
  /** A check's name follows what it says, unless the designer has named it. */
  const setCheckField = (check: ScenarioCheck, key: string, value: unknown) => {
    const isUnnamed = key !== "name" && check.name === checkInWords(check, scenario, project);
    setField(check, key, value);
    if (isUnnamed) check.name = checkInWords(check, scenario, project);
  };
  const checkKinds = scenarioCheckSchema.options.map((option) => {
    const label = shapeOf(option).meta.title ?? "";
    return { label, run: () => edit("Add check", (draft) => addCheck(draft, project, option.shape.type.value)) };
  });

  return (
    <div className="form-page">
      <Section title="Scenario">
        <Messages problems={problemsAt([]).filter(({ path: at = [] }) => !LISTS.includes(at[0]) || at.length === 1)} />
        <SchemaForm
          schema={schema}
          value={scenario}
          onChange={(key, value, title) =>
            (key === "level" ? editUnlessUsed : editFile)("scenario", path, `Set ${title}`, (draft) =>
              setField(draft, key, value),
            )
          }
        />
      </Section>
      <Section title="Agents">
        <EntryList {...{ path, scenario }} list="agents" noun="Agent" titleOf={({ id }) => id}>
          {(agent, set) => (
            <>
              <Field name="id" label="Name" hint={shapeOf(agentSchema.shape.id).meta.description}>
                <TextField
                  label="Name"
                  value={agent.id}
                  validate={(name) => agentNameFault(scenario, agent, name)}
                  onCommit={(name) => renameAgent(path, agent.id, name)}
                />
              </Field>
              <SchemaForm
                schema={agentSchema}
                value={agent}
                omit={["id"]}
                level={project.level.get(scenario.level)}
                variables={variablesOf(agent.agentType)}
                onChange={set}
              />
            </>
          )}
        </EntryList>
        <Button icon={Plus} onClick={() => edit("Add agent", (draft) => addAgent(draft, project))}>
          Add agent
        </Button>
      </Section>
      <Section title="Things that happen">
        <EntryList
          {...{ path, scenario }}
          list="script"
          noun="Happening"
          titleOf={({ at, agent }) => `At ${at} s, to ${agent}`}
        >
          {(happening, set) => (
            <>
              <NamePicker
                label="Agent"
                field="agent"
                value={happening.agent}
                choices={asChoices(agents.keys())}
                set={set}
              />
              <SchemaForm
                schema={happeningSchema}
                value={happening}
                omit={["agent"]}
                variables={variablesOf(agents.get(happening.agent))}
                onChange={set}
              />
            </>
          )}
        </EntryList>
        <Button icon={Plus} onClick={() => edit("Add happening", addHappening)}>
          Add damage, an event or a change
        </Button>
      </Section>
      <Section title="Checks">
        <EntryList
          {...{ path, scenario }}
          list="checks"
          noun="Check"
          setEntry={setCheckField}
          titleOf={({ name }) => name}
        >
          {(check, set) => <CheckForm {...{ scenario, check, set }} />}
        </EntryList>
        <Menu items={() => checkKinds}>
          <Button icon={Plus}>Add check</Button>
        </Menu>
      </Section>
    </div>
  );
}
