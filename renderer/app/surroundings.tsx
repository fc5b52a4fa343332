import { type ReactNode, useEffect } from "react";
import { useProject } from "../model/document/index.ts";
import { FormProject } from "../ui/forms/form-project.ts";
import { PickOnCanvas } from "../views/inspector/fields/inspected.ts";
import { pickOnCanvas } from "../views/level/index.ts";
import { showRefactorQuestions } from "../views/search/refactor-dialogs.tsx";

/** Hands the views what they need of each other, since none may import another. */
export function Surroundings({ children }: { children: ReactNode }) {
  useEffect(showRefactorQuestions, []);
  return (
    <FormProject value={useProject()}>
      <PickOnCanvas value={pickOnCanvas}>{children}</PickOnCanvas>
    </FormProject>
  );
}
