import type { Compilation } from "../../compiler/compile.ts";
import type { Element } from "../../compiler/core/elements.ts";
import type { Value } from "../../schemas/formats/values.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import { elementKey } from "./element-key.ts";
import type { AgentNames, Evidence, Reading } from "./evidence.ts";
import { gatherEvidence } from "./gather.ts";
import { type Case, stateReason, whyNotTaken, whyTaken } from "./machine-reasons.ts";
import { nodeReason, whyNotTicked } from "./tree-reasons.ts";
import { decisive, named } from "./words.ts";

/** One test that a reason speaks of, with the values that it was made on. */
export interface CitedTest {
  /** The id of the node or transition whose condition it is part of. */
  owner: string;
  /** Tells this test from all others, on any tick. */
  key: string;
  text: string;
  holds: boolean;
  /** Whether the whole condition held. */
  conditionHolds: boolean;
  left?: Value;
  right?: Value;
  unit?: string;
}

export interface Reason {
  behaviour: string;
  id: string;
  kind: Element["kind"];
  /** Ticked, occupied or taken during the tick. */
  active: boolean;
  /** On a tick on which the agent does not think: whether it was active at the last thought. */
  wasActive?: boolean;
  text: string;
  tests: CitedTest[];
  /** What its own condition, and those that it cites in the same file, found their parts to be. By the text of each part. */
  tested?: [text: string, value: Value][];
}

const testKey = (owner: Element, { probe }: Reading): string => `${elementKey(owner)} ${probe.isNegated} ${probe.text}`;

function partsOf({ probe: { comparison, text }, holds, left, right }: Reading): [string, Value][] {
  if (!comparison) return [[text, holds]];
  return [comparison.left, comparison.right].flatMap((side, at): [string, Value][] =>
    side.isLiteral ? [] : [[side.text, [left, right][at] ?? null]],
  );
}

/** Why one agent did what it did in one tick. */
export class Explanation {
  private readonly evidence: Evidence;

  /** `facts` are what the compilation's program reported in that tick. */
  constructor(
    private readonly compilation: Compilation,
    facts: Facts,
    names?: AgentNames,
  ) {
    this.evidence = gatherEvidence(compilation, facts, names);
  }

  /** The variables that its nodes wrote, in order. Those of a subtree are among them under their own names. */
  get writes(): { variable: string; scope: string; isOwn: boolean; by: Element }[] {
    return this.evidence.writes.map(({ variable: { about }, by }) => {
      return { variable: about.name, scope: about.scope, isOwn: about.owner === 0, by };
    });
  }

  /** Each making of a test that some reason cited, in order. */
  readingsOf({ owner: id, key }: CitedTest): Reading[] {
    return this.evidence.readings
      .filter(({ owner, reading }) => owner.id === id && testKey(owner, reading) === key)
      .map(({ reading }) => reading);
  }

  /** For every node, state and transition that `accepts` takes. A subtree used twice is there twice. */
  reasons(accepts: (element: Element) => boolean = () => true): Reason[] {
    return this.compilation.elements
      .filter((element) => element.role !== "chart" && accepts(element))
      .map((element) => this.reasonFor(element));
  }

  private reasonFor(part: Element): Reason {
    const { evidence } = this;
    const facts: Case = { evidence, cited: [], whyNotTicked: (node) => whyNotTicked(facts, node) };
    const active = evidence.wasActive(part);
    const text = evidence.ticked.size === 0 ? "The agent was not ticked." : textFor(facts, part, active);
    const tests = facts.cited.flatMap(({ owner, evaluation }) =>
      decisive(evaluation).map((reading) => {
        const { probe, holds, left, right } = reading;
        return {
          owner: owner.id,
          key: testKey(owner, reading),
          text: probe.text,
          holds,
          conditionHolds: evaluation.holds,
          left,
          right,
          unit: probe.comparison?.unit,
        };
      }),
    );
    const cited = facts.cited.filter(({ owner }) => owner.behaviour === part.behaviour).map((each) => each.evaluation);
    const readings = [evidence.evaluations.get(part), ...cited].flatMap((evaluation) => evaluation?.readings ?? []);
    const tested = [...new Map(readings.flatMap(partsOf))];
    return { behaviour: part.behaviour, id: part.id, kind: part.kind, active, text, tests, tested };
  }
}

function textFor(facts: Case, part: Element, active: boolean): string {
  if (part.kind === "node") return nodeReason(facts, part);
  if (part.kind === "state") return stateReason(facts, part);
  return active
    ? `${named(part)} was taken: ${whyTaken(facts, part)}.`
    : `${named(part)} was not taken: it ${whyNotTaken(facts, part)}.`;
}

/** By `JSON.stringify([behaviour, id])`. Of a subtree that is used twice, the use that was active has more to say. */
export function reasonsById(reasons: readonly Reason[]): Map<string, Reason> {
  const byId = new Map<string, Reason>();
  for (const reason of reasons.toReversed()) {
    const key = JSON.stringify([reason.behaviour, reason.id]);
    if (reason.active || !byId.get(key)?.active) byId.set(key, reason);
  }
  return byId;
}
