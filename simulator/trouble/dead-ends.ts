import type { Element, Node, State, Transition } from "../../compiler/core/elements.ts";
import type { Outcome } from "../../runtime/index.ts";
import { type AgentSubject, type Detector, isInside, outwardsFrom } from "./subject.ts";
import { named, namingTarget } from "./words.ts";

const SECONDS_IDLE = 2;

/** Stopping is the whole point of these, so an agent that rests after one is where it was meant to be. */
const COMING_TO_REST = new Set(["wheel-brakes", "stay-put", "arrive"]);

/** How a state's `do` ended. */
interface Ending {
  outcome: Outcome | undefined;
  time: number;
  /** The action inside it that ended last, and what that said. */
  action: Node;
  cause: string | undefined;
}

const waysOutOf = (state: State) =>
  outwardsFrom(state).flatMap(({ transitions }) => transitions.filter(({ targets }) => targets.length > 0));

/** Whether it has good reason to wait there, with its work over. */
function isWaiting(
  { watch }: AgentSubject,
  state: State,
  { outcome, action }: Ending,
  enteredBy: Transition | undefined,
): boolean {
  const ways = waysOutOf(state);
  if (ways.some(({ after, when, events }) => after && !when && events.length === 0)) return true;
  if (state.transitions.some(({ done }) => done === "any" || done === outcome)) return true;
  // As when it has destroyed its target, and a condition will take it on.
  if (outcome === "failure") return watch.hasWorked(action) && state.transitions.some(({ when }) => when);
  const followsOrders = !!enteredBy?.events.length && ways.some(({ events }) => events.length > 0);
  return followsOrders || COMING_TO_REST.has(action.spec.type) || !!state.activity?.rule.instant;
}

/** A state round it, or another region, keeps the body going. */
function isCarried(subject: AgentSubject, state: State): boolean {
  const hasRegions = outwardsFrom(state).some(({ form }) => form === "parallel");
  const isOuterWork = (action: Node) =>
    outwardsFrom(state).some(({ activity }) => activity && (activity === action || isInside(action, activity)));
  return hasRegions || subject.actions.some((action) => action.spec.category === "movement" && isOuterWork(action));
}

function inWords(state: State, { outcome, action, cause }: Ending): string {
  const work =
    outcome === "failure"
      ? `${named(action)} failed${cause ? ` (${namingTarget(action, cause)})` : ""}`
      : `${named(state.activity!)} has finished`;
  const onDone = state.transitions.find(({ done }) => done);
  const way = onDone ? `${named(onDone)} waits for ${onDone.done}` : "no transition is taken when it is done";
  return `${named(state)} is left with nothing to do: ${work}, and ${way}.`;
}

/** A state's work has ended, and no transition takes the agent on. */
export function deadEnds(subject: AgentSubject): Detector {
  const endings = new Map<Element, Ending>();
  const enteredBy = new Map<Element, Transition | undefined>();
  const causes = new Map<Node, string>();
  let taken: Transition | undefined;
  let lastAction: Node | undefined;
  return {
    said: (node, cause) => void causes.set(node, cause),
    take(transition) {
      taken = transition;
    },
    enter(element) {
      if (element.kind !== "state") return;
      endings.delete(element);
      enteredBy.set(element, taken);
    },
    exit(node, outcome) {
      if (node.kind !== "node" || outcome === "halted") return;
      if (node.children.length === 0) lastAction = node;
      if (node.role !== "do") return;
      const action = lastAction && isInside(lastAction, node) ? lastAction : node;
      endings.set(node.holder!, { outcome, time: subject.now, action, cause: causes.get(action) });
    },
    glance() {
      for (const state of subject.innermostStates) {
        const ending = endings.get(state);
        if (!ending || state.form === "final" || subject.now - ending.time < SECONDS_IDLE) continue;
        if (!isWaiting(subject, state, ending, enteredBy.get(state)) && !isCarried(subject, state))
          subject.raise("dead-end", state, inWords(state, ending));
      }
    },
  };
}
