import { blankDocument } from "../../../schemas/templates.ts";
import { editProject, projectOf, titleOf, useDocuments } from "../document/index.ts";
import { freeFileName } from "../refactor/project-edits.ts";
import { send, useRun } from "../run/viewer.ts";

/** Plays a scenario that has the behaviour in it. If there is none it makes one, with an agent type and a level as needed. */
export function tryBehaviour(path: string): void {
  const state = useDocuments.getState();
  const file = state.files.get(path);
  if (file?.kind !== "behaviour" || !file.document) return;
  const [name, behaviour, { body = blankDocument("agent").body }] = [titleOf(file), file.name, file.document];
  const project = projectOf(state);
  const runsIt = (agentType: string) => project.agent.get(agentType)?.behaviour === behaviour;
  let [scenario] = [...project.scenario].find(([, { agents }]) => agents?.some((each) => runsIt(each.agentType))) ?? [];

  if (scenario === undefined) {
    const made = freeFileName("scenario", name);
    const isMade = editProject("Try behaviour", (files) => {
      const agentType = [...project.agent.keys()].find(runsIt) ?? freeFileName("agent", name);
      if (!runsIt(agentType)) files.create("agent", agentType, { ...blankDocument("agent"), name, body, behaviour });
      const level = project.scenario.get(useRun.getState().scenario ?? "")?.level ?? freeFileName("level", "Arena");
      if (!project.level.has(level)) files.create("level", level, blankDocument("level"));
      files.create("scenario", made, {
        ...blankDocument("scenario", level),
        name,
        agents: [{ id: "agent", agentType }],
      });
    });
    if (!isMade) return;
    scenario = made;
  }
  send({ type: "scenario", name: scenario });
  send({ type: "play" });
}
