import { assembleProject } from "../../schemas/project.ts";
import { document, fileOf } from "../schemas/problems.ts";

/** The files of a project with one level, one behaviour for a drone, and one scenario. */
export function worldFiles({ behaviour, objects = [], scenario = {}, limits = {}, more = {} }) {
  return {
    "main.behaviour.json": { ...behaviour, body: "drone" },
    "room.level.json": document("level", { bounds: { min: [0, 0], max: [60, 40] }, objects }),
    "enemy.agent.json": document("agent", { body: "drone", behaviour: "main", limits }),
    "idle.agent.json": document("agent", { body: "drone" }),
    "main.scenario.json": document("scenario", {
      level: "room",
      seconds: 5,
      agents: [{ id: "enemy", agentType: "enemy" }],
      ...scenario,
    }),
    ...more,
  };
}

export const worldProject = (parts) =>
  assembleProject(Object.entries(worldFiles(parts)).map(([path, content]) => fileOf(path, content)));
