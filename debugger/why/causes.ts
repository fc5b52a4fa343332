// The words for what compiled nodes report with `code.explain`. Each takes the values in the order in which its rule gives them.

import { counted } from "../../common/counted.ts";
import { innerOf } from "../../compiler/core/commitment.ts";
import type { Node, State, Variable } from "../../compiler/core/elements.ts";
import type { Cause, WorldCause } from "../../compiler/core/facts.ts";
import { IMPOSSIBLE } from "../../compiler/decisions/goals.ts";
import { barInWords, short } from "../../runtime/debug.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import { worldCauseInWords } from "../../simulator/trouble/world-causes.ts";
import type { Evidence } from "./evidence.ts";
import { listed, named } from "./words.ts";

/** Clauses, each with the node that it is about. */
type Clauses = [about: Node, words: string][];

type Wording = (node: Node, values: number[], evidence: Evidence) => string | Clauses;

/** What `standingOf` reports of each child of a decision that scores them. */
export function scoresOf(node: Node, values: readonly number[]) {
  return node.children.map((child, at) => {
    const [score = 0, barredFor = 0] = values.slice(2 * at);
    return { child, score, barredFor, isBranch: child.spec.type === node.spec.branch };
  });
}

export function needsOf(goals: Node): Variable[] {
  return (goals.params.needs as readonly { variable: Variable }[]).map(({ variable }) => variable);
}

const wayChosen: Wording = ({ children }, [position = 0, isKept]) => {
  const chosen = children[position]!;
  const cause = isKept ? "was taken at the start, and is kept" : "comes before it, and was true";
  const others = children.slice(isKept ? 0 : position).filter((child) => child !== chosen);
  return others.map((child) => [child, `${named(chosen)} ${cause}`]);
};

const drawn: Wording = ({ children }, [position = 0, lastKey = 0, ...keys], { ticked }) =>
  children.flatMap((child): Clauses => {
    const [key = 0, current] = [keys[child.position], children[position]];
    if (ticked.has(child)) return [];
    if (!(key < Infinity)) return [[child, "its weight is 0"]];
    if (key < lastKey) return [[child, "it has had its turn in this draw"]];
    return current ? [[child, `the draw put ${named(current)} before it`]] : [];
  });

const optionsScored: Wording = (node, [position = 0, inertia = 0, ...rest], { ticked }) => {
  const options = scoresOf(node, rest);
  const chosen = options[position];
  const whyNot = ({ isBranch, barredFor, score }: (typeof options)[number]) => {
    if (!isBranch) return "it is only the fallback for when no option scores";
    if (barredFor > 0) return barInWords(barredFor);
    if (score === 0 || !chosen) return "it scored 0";
    const scores = `it scored ${short(score)}, and ${named(chosen.child)} ${short(chosen.score)}`;
    return score > chosen.score ? `${scores}, which is within the inertia of ${short(inertia)}` : scores;
  };
  const untried = options.filter(({ child }) => !ticked.has(child));
  const own: Clauses = untried.length === options.length ? [[node, "no option that it could try scored above 0"]] : [];
  return [...own, ...untried.map((option): Clauses[number] => [option.child, whyNot(option)])];
};

const actionPicked: Wording = (node, [position = 0, isFresh, urgent = 0, ...rest]) => {
  const actions = scoresOf(node, rest);
  const chosen = actions[position];
  const whyNot = ({ isBranch, barredFor, score }: (typeof actions)[number]) => {
    if (!isBranch) return "it is not under a Goal action";
    if (barredFor > 0) return barInWords(barredFor);
    // On the tick of the pick, its own condition is the better answer.
    if (!chosen || (score === IMPOSSIBLE && isFresh)) return undefined;
    if (score === IMPOSSIBLE) return `it was not possible when ${named(chosen.child)} was picked`;
    const effect =
      node.params.pick === "urgency"
        ? `change ${needsOf(node)[urgent]?.about.name}, the most urgent need, by`
        : "leave a discontentment of";
    const scores = `it would ${effect} ${short(score)}, against ${short(chosen.score)} for ${named(chosen.child)}`;
    return isFresh ? scores : `at the last pick ${scores}`;
  };
  const own: Clauses = chosen ? [] : [[node, "none of its actions was possible and of use"]];
  const others = actions.flatMap((action): Clauses => {
    const words = action === chosen ? undefined : whyNot(action);
    return words ? [[action.child, words]] : [];
  });
  return [...own, ...others];
};

/** The committed element of that index, somewhere inside `holder`. */
export function committedIn(holder: Node | State, index: number): Node | State | undefined {
  if (holder.index === index) return holder;
  const inner = innerOf(holder).filter(({ isCommitted, holdsCommitted }) => isCommitted || holdsCommitted);
  return inner.map((each) => committedIn(each, index)).find(Boolean);
}

const committed: Wording = (node, [index = 0], { ticked }) => {
  const words = `${named(committedIn(node, index)!)} is committed`;
  const own: Clauses = node.children.length > 1 ? [] : [[node, `it did not test, since ${words}`]];
  return [
    ...own,
    ...node.children.flatMap((child): Clauses => (ticked.has(child) || holds(child, index) ? [] : [[child, words]])),
  ];
};

const holds = (node: Node, index: number) => committedIn(node, index) !== undefined;

const notHeard: Wording = (node, _values, { evaluations }) =>
  evaluations.has(node) ? [] : `no "${node.params.event}" came in this tick`;

const placesTaken: Wording = (node, [capacity = 1, ...ids], { nameOf }) => {
  const holders = ids
    .slice(0, Math.ceil(capacity))
    .filter((id) => id !== 0)
    .map(nameOf);
  const places = capacity === 1 ? "the one place" : capacity === 2 ? "both places" : `all ${capacity} places`;
  const by = holders.length === 0 ? "" : `, by ${listed(capacity > ids.length ? [...holders, "others"] : holders)}`;
  return `${places} of "${node.params.name}" ${capacity === 1 ? "is" : "are"} taken${by}`;
};

const WORDINGS: Record<Exclude<Cause, WorldCause>, Wording> = {
  "timed out": () => "its time ran out",
  cooling: (_node, [left = 0]) => `its cooldown has ${short(left)} s left`,
  "used up": (_node, [successes]) => `its limit of ${successes} is used up`,
  "has run": () => "its child has had its one run",
  unlucky: (_node, [percent]) => `its ${percent} % chance did not come up`,
  resting: (_node, [ticks = 0]) => `it thinks again in ${counted(ticks, "tick")}`,
  "no way": () => "none of its ways was true",
  "way chosen": wayChosen,
  drawn,
  "options scored": optionsScored,
  "action picked": actionPicked,
  committed,
  "not heard": notHeard,
  "no such item": ({ params }) => `${(params.list as Variable).about.name} had no such item`,
  nobody: () => "its entity was nobody",
  "places taken": placesTaken,
};

export function causesInWords(cause: Cause, node: Node, values: Facts, evidence: Evidence): Clauses {
  const words =
    worldCauseInWords(cause, node, values) ??
    WORDINGS[cause as keyof typeof WORDINGS](node, values.map(Number), evidence);
  return typeof words === "string" ? [[node, words]] : words;
}
