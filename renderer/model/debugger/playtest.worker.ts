import { type Recording, scenarioFromPlaytest } from "../../../debugger/index.ts";
import type { Project } from "../../../schemas/project.ts";

self.onmessage = ({ data: [project, recording] }: MessageEvent<[Project, Recording]>) =>
  self.postMessage(scenarioFromPlaytest(project, recording));
