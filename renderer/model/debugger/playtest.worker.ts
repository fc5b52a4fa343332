import type { Project } from "../../../schemas/project.ts";
import { type Recording, scenarioFromPlaytest } from "../../../simulator/debug/index.ts";

self.onmessage = ({ data: [project, recording] }: MessageEvent<[Project, Recording]>) =>
  self.postMessage(scenarioFromPlaytest(project, recording));
