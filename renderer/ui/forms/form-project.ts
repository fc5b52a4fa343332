import { createContext, use } from "react";
import type { Project } from "../../../schemas/project.ts";

/** What the fields of a form can refer to. Each window provides it. */
export const FormProject = createContext<Project | undefined>(undefined);

export function useFormProject(): Project {
  const project = use(FormProject);
  if (!project) throw new Error("A form was shown outside a FormProject.");
  return project;
}
