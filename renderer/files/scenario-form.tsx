import { Plus, Trash2 } from "lucide-react";
import { FORMATS } from "../../schemas/formats/kinds.ts";
import type { Scenario } from "../../schemas/formats/scenario.ts";
import { editFile, Refusal, setField, useDocument, useProject } from "../document/index.ts";
import { freeName } from "../graph/edits/basics.ts";
import { useProblemsAt } from "../inspector/inspected.ts";
import { Button, IconButton, Messages, SchemaForm, Section } from "../ui/index.ts";

const { schema } = FORMATS.scenario;
const agentSchema = schema.shape.agents.unwrap().element;

export function ScenarioForm({ path }: { path: string }) {
  const scenario = useDocument("scenario", path);
  const project = useProject();
  const problemsAt = useProblemsAt(path);
  if (!scenario) return null;
  const edit = (label: string, recipe: (draft: Scenario) => unknown) => editFile("scenario", path, label, recipe);

  function addAgent(draft: Scenario): void {
    const [agentType] = project.agent.keys();
    if (agentType === undefined) throw new Refusal("Make an agent type first.");
    const agents = draft.agents ?? [];
    draft.agents = [...agents, { id: freeName(agentType, (id) => agents.some((agent) => agent.id === id)), agentType }];
  }

  return (
    <div className="form-page">
      <Section title="Scenario">
        <Messages problems={problemsAt([]).filter((problem) => problem.path?.[0] !== "agents")} />
        <SchemaForm
          schema={schema}
          value={scenario}
          onChange={(key, value, title) => edit(`Set ${title}`, (draft) => setField(draft, key, value))}
        />
      </Section>
      <Section title="Agents">
        {scenario.agents?.map((agent, at) => (
          <fieldset key={at} className="form-group" aria-label={`Agent ${agent.id}`}>
            <div className="row">
              <strong className="spacer truncate">{agent.id}</strong>
              <IconButton
                small
                icon={Trash2}
                label={`Remove ${agent.id}`}
                onClick={() => edit("Remove agent", (draft) => draft.agents?.splice(at, 1))}
              />
            </div>
            <Messages problems={problemsAt(["agents", at])} />
            <SchemaForm
              schema={agentSchema}
              value={agent}
              level={project.level.get(scenario.level)}
              variables={project.behaviour.get(project.agent.get(agent.agentType)?.behaviour ?? "")?.variables ?? {}}
              onChange={(key, value, title) =>
                edit(`Set ${title}`, (draft) => setField(draft.agents?.[at] ?? {}, key, value))
              }
            />
          </fieldset>
        ))}
        <Button icon={Plus} onClick={() => edit("Add agent", addAgent)}>
          Add agent
        </Button>
      </Section>
    </div>
  );
}
