import { toList } from "../../common/records.ts";
import { nearestName } from "../../common/suggest.ts";
import type { Element } from "../../compiler/core/elements.ts";
import type { Project } from "../../schemas/project.ts";
import { namesIn } from "./names.ts";
import type { Detector, Subject } from "./subject.ts";
import { named } from "./words.ts";

/** "hit" also hears "hit.missile", and "*" hears everything. */
const hears = (awaited: string, event: string) => awaited === "*" || `${event}.`.startsWith(`${awaited}.`);

/** A machine under SCXML rules raises these itself. */
const isMachinesOwn = (event: string) => /^(done|error)(\.|$)/.test(event);

function hintAt(event: string, candidates: Iterable<string>): string {
  const near = nearestName(event, candidates);
  return near === undefined || near === event ? "" : ` Did you mean “${near}”?`;
}

/** The slip may be at either end, so this does not say which. */
function nearestAwaited(event: string, awaited: Iterable<string>): string {
  const near = nearestName(event, awaited);
  return near === undefined || near === event ? "" : ` One waits for “${near}”.`;
}

/** The events that a transition, or a node that listens, waits for. */
function awaitedBy(element: Element): readonly string[] {
  if (element.kind === "transition") return element.events;
  return element.kind === "node" && element.spec.listens ? [String(element.params.event)] : [];
}

function scriptedEvents({ scenario }: Project): string[] {
  return [...scenario.values()].flatMap(({ script = [] }) => script.flatMap(({ send }) => toList(send)));
}

/** An awaited event that nothing sends, and a sent one that nothing awaits. */
export function unmatchedEvents(subject: Subject): void {
  const { project, game } = subject.watch.simulation;
  const { elements } = subject.compilation;
  const { sent, awaited } = namesIn(project);
  const ofBody = Object.keys(game.role(subject.actor.casting.agentType).model.definition.events);
  const known = [...sent, ...ofBody, ...scriptedEvents(project)];
  const ownAwaited = elements.flatMap(awaitedBy);

  for (const listener of elements) {
    const event = awaitedBy(listener).find(
      (name) => !isMachinesOwn(name) && name !== "*" && !known.some((each) => hears(name, each)),
    );
    if (event === undefined) continue;
    subject.raise(
      "unsent",
      listener,
      `${named(listener)} waits for the event “${event}”, which nothing sends.${hintAt(event, known)}`,
    );
  }

  for (const node of elements) {
    if (node.kind !== "node" || typeof node.params.event !== "string") continue;
    if (node.spec.type !== "send" && node.spec.type !== "raise") continue;
    const { event, to = "self", target } = node.params;
    const isToSelf = to === "self" && !target;
    if ((isToSelf ? ownAwaited : [...awaited]).some((name) => hears(name, event))) continue;
    const fault = isToSelf ? "to its own agent, which never waits for it" : "but nothing waits for it";
    subject.raise(
      "unheard",
      node,
      `${named(node)} sends “${event}”${isToSelf ? "" : ","} ${fault}.${nearestAwaited(event, awaited)}`,
    );
  }
}

/** An event from the scenario or the user, which nothing in the agent waits for. */
export function unheardEvents(subject: Subject): Detector {
  return {
    hear(event) {
      const { project, game } = subject.watch.simulation;
      // A body's own events come whether or not anyone wants them, and what a behaviour sends may be meant for others.
      const { events } = game.role(subject.actor.casting.agentType).model.definition;
      if (Object.hasOwn(events, event) || namesIn(project).sent.has(event)) return;
      const { elements, root } = subject.compilation;
      const awaited = elements.flatMap(awaitedBy);
      if (awaited.some((name) => hears(name, event))) return;
      subject.raise(
        "unheard",
        root,
        `The event “${event}” came, but nothing waits for it.${nearestAwaited(event, awaited)}`,
      );
    },
  };
}
