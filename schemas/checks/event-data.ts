import { getOwn, toList } from "../../common/records.ts";
import { declarationsOf } from "../catalogue/own-nodes.ts";
import { eventsAt } from "../event-origins.ts";
import type { WrittenExpression } from "../expression/sources.ts";
import type { EventField } from "../formats/events.ts";
import { type Visit, walkFile } from "../walk.ts";
import type { BehaviourContext } from "./context.ts";

/** Only a declaration can say so: a game may send an event that it has not declared with anything. */
function isNeverFilled({ project }: BehaviourContext, event: string, field: EventField): boolean {
  const { events } = declarationsOf(project);
  const isHeard = (name: unknown) => `${name}.`.startsWith(`${event}.`);
  const fills = (name: string) => isHeard(name) && events[name]?.fields?.some((each) => each === field);
  if (field === "name" || !getOwn(events, event) || Object.keys(events).some(fills)) return false;
  return ![...project.behaviour.values()].flatMap(walkFile).some((visit) => {
    const params = visit.kind === "node" && visit.element.type === "send" ? visit.element.params : undefined;
    return isHeard(params?.event) && (field === "sender" || params?.[field] !== undefined);
  });
}

export function checkEventReads(
  context: BehaviourContext,
  visit: Visit,
  { key, path, parts }: WrittenExpression,
): void {
  const { findings, catalogue } = context;
  for (const part of parts) {
    if (part.kind !== "event") continue;
    const note = (severity: "error" | "warning", message: string) =>
      findings.add({ severity, message, path, offset: part.start, elementId: visit.element.id });
    if (
      visit.kind === "transition" &&
      key === "when" &&
      visit.element.for !== undefined &&
      toList(visit.element.on).length > 0
    ) {
      note("error", 'A "when" with "for" is tested between events too, so it cannot read the event.');
      return;
    }
    const events = eventsAt(visit, key, catalogue);
    if (events.length === 0) note("warning", `event.${part.field} is always empty here: no event leads to this place.`);
    else if (events.every((event) => isNeverFilled(context, event, part.field)))
      note("warning", `event.${part.field} is always empty here: "${events[0]}" does not carry it.`);
  }
}
