import { type Alarm, isIntended, type MergedAlarm, mergeRepeats } from "../../../simulator/index.ts";
import { pathOfName, useDocuments, useProject } from "../document/index.ts";
import { editBehaviour, setFields, visitOf } from "../graph/edits/basics.ts";
import { READABLE, useAnswer } from "../run/use-answer.ts";

/** The run's alarms, with repeats merged. What is intended goes by the files as they are now, so an undo shows at once. */
export function useTrouble(): { open: MergedAlarm[]; intended: MergedAlarm[] } | undefined {
  const project = useProject();
  const alarms = useAnswer(READABLE, "troubles");
  if (!alarms) return undefined;
  const merged = mergeRepeats(alarms);
  const intended = merged.filter((alarm) => isIntended(project, alarm));
  return { open: merged.filter((alarm) => !intended.includes(alarm)), intended };
}

export function setIntended({ kind, element }: Alarm, isMeant: boolean): void {
  const path = pathOfName(useDocuments.getState(), "behaviour", element.behaviour) ?? element.behaviour;
  editBehaviour(path, isMeant ? "Mark as intended" : "Flag again", (draft) => {
    const others = visitOf(draft, element.id).element.intended?.filter((each) => each !== kind) ?? [];
    const kinds = isMeant ? [...others, kind] : others;
    setFields(draft, element.id, { intended: kinds.length > 0 ? kinds : undefined });
  });
}
