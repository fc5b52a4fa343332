import type { Element, State, Transition } from "../../compiler/core/elements.ts";
import { movesOf } from "../../compiler/machine/domains.ts";
import type { Evaluation, Evidence, Standing } from "./evidence.ts";
import { conditionInWords, listed, named } from "./words.ts";

/** What a reason is made from. */
export interface Case {
  evidence: Evidence;
  /** Collects the evaluations that the reason speaks of. */
  cited: { owner: Element; evaluation: Evaluation }[];
  /** Why a node was not ticked, as a clause. */
  whyNotTicked(node: Element): string;
}

const MOST_WAYS_NAMED = 3;

export function cite({ cited }: Case, owner: Element, evaluation: Evaluation): string {
  cited.push({ owner, evaluation });
  return conditionInWords(evaluation);
}

/** As a transition's `on` does. */
export function listensFor(names: readonly string[], event: string): boolean {
  return names.some((name) => name === "*" || `${event}.`.startsWith(`${name}.`));
}

function from(transition: Transition, other: Transition): string {
  if (transition.source === other.source) return "";
  if (!transition.source.parent) return " from any state";
  return transition.source === other.source.parent ? " on the parent" : ` on ${named(transition.source)}`;
}

function whyUntested(transition: Transition, { picks, wasFresh }: Standing): string {
  const [rival = picks[0]] = picks.filter(({ targets }) => targets.length > 0);
  if (rival) return `was not tested, as ${named(rival)}${from(rival, transition)} came first`;
  return wasFresh ? `was not tested, as ${named(transition.source)} had only just been entered` : "was not tested";
}

/** Follows the transition's name. */
function whyPassedOver(facts: Case, transition: Transition, standing: Standing): string {
  const { when, waitsFor, wasFresh, picks } = standing;
  if (when && !when.holds) return cite(facts, transition, when);
  if (standing.isUntested && waitsFor.length === 0) return whyUntested(transition, standing);
  if (!standing.isEnabled) return listed(waitsFor);
  if (wasFresh)
    return `was true, but ${named(transition.source)} had only just been entered, so it waits for the next tick`;
  const { source } = transition;
  const moves = picks.filter(({ targets }) => targets.length > 0);
  const winner = moves.find((pick) => pick.source === source || pick.source.contains(source));
  const isAnyState = !source.parent && standing.event === undefined;
  if (winner && (!isAnyState || winner.index < transition.index))
    return `was true, but ${named(winner)}${from(winner, transition)} came first`;
  if (isAnyState) return "was true, but the agent was already where it, or an any-state transition before it, leads";
  const [rival = picks[0]] = moves;
  return rival ? `was true, but ${named(rival)}${from(rival, transition)} came first` : "was true, but was not reached";
}

/** Follows the transition's name. */
export function whyNotTaken(facts: Case, transition: Transition): string {
  const { evidence } = facts;
  const { source, events } = transition;
  const standings = evidence.standings.get(transition) ?? [];
  const standing = standings.findLast(({ isEnabled }) => isEnabled) ?? standings.at(-1);
  if (standing) return whyPassedOver(facts, transition, standing);
  const { machine } = source;
  if (!evidence.wasActive(machine)) return `is in ${named(machine)}, which did not run: ${facts.whyNotTicked(machine)}`;
  if (source.parent && !evidence.wasActive(source)) return `starts from ${named(source)}, which was not active`;
  const arrived = evidence.events.find((event) => listensFor(events, event));
  if (events.length > 0 && arrived === undefined) {
    return `waits for the event ${listed(
      events.map((event) => `“${event}”`),
      "or",
    )}, which did not arrive`;
  }
  const left = evidence.leftBy.get(source);
  if (left) return `had no turn: ${named(source)} was left by ${named(left)} first`;
  if (evidence.entered.has(source.parent ? source : machine))
    return `had no turn: ${named(source)} had only just been entered`;
  return `had no turn: ${named(machine)} had reached a final state`;
}

export function whyTaken(facts: Case, transition: Transition): string {
  const standing = facts.evidence.taken.get(transition);
  const { after, holding, done, source } = transition;
  const clauses = [
    standing?.event !== undefined && `the event “${standing.event}” arrived`,
    done && `${named(source)} had finished`,
    after && `its time in ${named(source)} was up`,
    holding && "its condition had held long enough",
    standing?.when && `it ${cite(facts, transition, standing.when)}`,
  ].filter((clause) => typeof clause === "string");
  return clauses.join("; ") || "it has no condition";
}

/** The states entered inside `domain` on the way to `targets`. Nothing if a history state has a say. */
function entriesInside(domain: State, targets: readonly State[]): State[] | undefined {
  const inside = targets.filter((target) => domain.contains(target));
  const aims = inside.length > 0 ? inside : domain.initial;
  if (aims.some(({ form }) => form === "history")) return undefined;
  const isOnTheWay = (child: State) => aims.some((aim) => aim === child || child.contains(aim));
  const entered: State[] = [];
  for (const child of domain.form === "parallel" ? domain.children : domain.children.filter(isOnTheWay)) {
    const below = entriesInside(child, aims);
    if (!below) return undefined;
    entered.push(child, ...below);
  }
  return entered;
}

function leadsTo(transition: Transition, state: State): boolean {
  const { targets } = transition;
  const domain = movesOf(transition).at(-1)?.domain;
  const entered = domain && entriesInside(domain, targets);
  if (entered) return entered.includes(state);
  return targets.some((target) => {
    const aim = target.form === "history" ? target.parent! : target;
    return aim === state || state.contains(aim) || aim.contains(state);
  });
}

const knownWays = new WeakMap<State, Transition[]>();

function waysInto(state: State): Transition[] {
  const all = () => state.machine.chart!.family.flatMap(({ transitions }) => transitions);
  const ways = knownWays.get(state) ?? all().filter((way) => leadsTo(way, state));
  knownWays.set(state, ways);
  return ways;
}

/** Follows "was not entered:". */
export function whyNotEntered(facts: Case, state: State): string {
  const { evidence } = facts;
  const { machine } = state;
  if (!evidence.wasActive(machine)) return `${named(machine)} did not run: ${facts.whyNotTicked(machine)}`;
  const ways = waysInto(state);
  const open = ways.filter((way) => !evidence.wasActive(way) && (!way.source.parent || evidence.wasActive(way.source)));
  if (open.length > 0) {
    return open
      .slice(0, MOST_WAYS_NAMED)
      .map((way) => `${named(way)} ${whyNotTaken(facts, way)}`)
      .join(". And ");
  }
  const parent = state.parent!;
  if (parent.parent && !evidence.wasActive(parent))
    return `it is inside ${named(parent)}, which was not entered: ${whyNotEntered(facts, parent)}`;
  const instead = listed(parent.children.filter((sibling) => evidence.wasActive(sibling)).map(named));
  if (ways.length === 0) return `the agent was in ${instead}, and no transition leads to it`;
  const sources = [...new Set(ways.filter((way) => !evidence.wasActive(way)).map(({ source }) => named(source)))];
  if (sources.length === 0) return `history led to ${instead} instead`;
  return `the agent was in ${instead}, and it can be reached only from ${listed(sources, "or")}`;
}

export function stateReason(facts: Case, state: State): string {
  const { evidence } = facts;
  if (state.form === "history")
    return `${named(state)} is a history state: transitions pass through it, and it is never active.`;
  if (!evidence.wasActive(state)) return `${named(state)} was not entered: ${whyNotEntered(facts, state)}.`;
  const [arrival, departure] = [evidence.enteredBy.get(state), evidence.leftBy.get(state)];
  const by = (transition: Transition) => `by ${named(transition)}: ${whyTaken(facts, transition)}`;
  const sentences = [
    evidence.entered.has(state) && `${named(state)} was entered ${arrival ? by(arrival) : "as its machine started"}.`,
    evidence.exited.has(state) && departure !== undefined && departure === arrival && "That transition left it first.",
    evidence.exited.has(state) &&
      (!departure || departure !== arrival) &&
      `${named(state)} was left ${departure ? by(departure) : "as its machine ended"}.`,
  ].filter(Boolean);
  return sentences.join(" ") || `${named(state)} was active already, and no transition led out of it.`;
}
