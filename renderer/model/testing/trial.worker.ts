import type { Project } from "../../../schemas/project.ts";
import { runTrial, type Trial } from "../../../simulator/index.ts";

let project: Project | undefined;

/** The project comes first, and then trials one at a time. */
self.onmessage = ({ data }: MessageEvent<Project | Trial>) => {
  if (project) self.postMessage(runTrial(project, data as Trial));
  else project = data as Project;
};
