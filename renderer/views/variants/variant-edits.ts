import type { ProjectFile } from "../../../schemas/files/read.ts";
import type { Scenario } from "../../../schemas/formats/scenario.ts";
import type { Project } from "../../../schemas/project.ts";
import { blankDocument } from "../../../schemas/templates.ts";
import { editProject, titleOf } from "../../model/document/index.ts";
import { freeName } from "../../model/graph/edits/basics.ts";
import { freeFileName } from "../../model/refactor/project-edits.ts";

export type Variant = ProjectFile & { kind: "agent" };

const GRADES = ["easy", "normal", "elite"];

/** It starts with the usual value of every variable and body limit. A behaviour for any body gets that of its first variant. */
export function addVariant(behaviour: ProjectFile & { kind: "behaviour" }, variants: readonly Variant[]): void {
  const isTaken = (title: string) => variants.some((variant) => titleOf(variant) === title);
  const stem = titleOf(behaviour);
  const name =
    GRADES.map((grade) => `${stem} ${grade}`).find((title) => !isTaken(title)) ?? freeName(stem, isTaken, " ");
  const body = behaviour.document?.body ?? variants[0]?.document?.body;
  const document = {
    ...blankDocument("agent"),
    name,
    behaviour: behaviour.name,
    ...(body && { body }),
  };
  editProject("Add variant", (files) => files.create("agent", freeFileName("agent", name), document));
}

/** The agent whose place a variant can take: one that runs the same behaviour, or else the first opponent. */
export function rivalOf({ agents = [] }: Scenario, project: Project, behaviour: string) {
  const opponents = agents.filter(({ player }) => !player);
  return opponents.find(({ agentType }) => project.agent.get(agentType)?.behaviour === behaviour) ?? opponents[0];
}
