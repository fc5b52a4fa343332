import { counted } from "../../common/counted.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import type { TroubleKind } from "../../schemas/formats/trouble-kinds.ts";
import type { Project } from "../../schemas/project.ts";
import { walkFile } from "../../schemas/walk.ts";
import type { ElementRef } from "../stage/frame.ts";

/** One kind of trouble, at one element, the first time that one agent had it. */
export interface Alarm {
  kind: TroubleKind;
  agent: string;
  element: ElementRef;
  /** The number of ticks run when it can first be seen. */
  tick: number;
  text: string;
}

/** The first of an alarm's repeats, with the other agents that had it too. */
export interface MergedAlarm extends Alarm {
  others: string[];
}

export const keyOfAlarm = ({ kind, element }: Pick<Alarm, "kind" | "element">): string =>
  JSON.stringify([kind, element.behaviour, element.id]);

export function mergeRepeats(alarms: readonly Alarm[]): MergedAlarm[] {
  const merged = new Map<string, MergedAlarm>();
  for (const alarm of alarms) {
    const first = merged.get(keyOfAlarm(alarm));
    if (!first) merged.set(keyOfAlarm(alarm), { ...alarm, others: [] });
    else if (alarm.agent !== first.agent && !first.others.includes(alarm.agent)) first.others.push(alarm.agent);
  }
  return [...merged.values()];
}

export function agentsInWords({ agent, others }: MergedAlarm): string {
  return others.length === 0
    ? agent
    : `${agent} and ${others.length === 1 ? others[0] : counted(others.length, "other")}`;
}

const intentions = new WeakMap<Behaviour, Map<string, readonly TroubleKind[] | undefined>>();

export function isIntended(
  project: Pick<Project, "behaviour">,
  { kind, element }: Pick<Alarm, "kind" | "element">,
): boolean {
  const behaviour = project.behaviour.get(element.behaviour);
  if (!behaviour) return false;
  const byId =
    intentions.get(behaviour) ?? new Map(walkFile(behaviour).map(({ element }) => [element.id, element.intended]));
  intentions.set(behaviour, byId);
  return byId.get(element.id)?.includes(kind) ?? false;
}

/** What is reported of a run: repeats merged, and nothing that is intended. */
export function troubleAmong(alarms: readonly Alarm[], project: Pick<Project, "behaviour">): MergedAlarm[] {
  return mergeRepeats(alarms).filter((alarm) => !isIntended(project, alarm));
}
