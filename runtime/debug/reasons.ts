import type { Value } from "../../schemas/formats/values.ts";
import type { Agent } from "../core/agent.ts";
import type { ElementInfo } from "../core/program.ts";
import type { Evidence } from "./evidence.ts";
import { gatherEvidence } from "./explainer.ts";
import { type Case, stateReason, whyNotTaken, whyTaken } from "./machine-reasons.ts";
import { outlineOf, type Part } from "./outline.ts";
import { nodeReason, whyNotTicked } from "./tree-reasons.ts";
import { decisive, named } from "./words.ts";

/** One test that a reason speaks of, with the values that the interpreter made it on. */
export interface CitedTest {
  /** The id of the node or transition whose condition it is part of. */
  owner: string;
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
  kind: ElementInfo["kind"];
  /** Ticked, occupied or taken during the tick. */
  active: boolean;
  /** On a tick on which the agent does not think: whether it was active at the last thought. */
  wasActive?: boolean;
  text: string;
  tests: CitedTest[];
}

/** Why one agent did what it did in one tick. */
export class Explanation {
  constructor(
    private readonly agent: Agent,
    private readonly evidence: Evidence,
  ) {}

  /** The variables that its nodes wrote, in order. Those of a subtree are among them under their own names. */
  get writes(): { variable: string; scope: string; isOwn: boolean; by: ElementInfo }[] {
    return this.evidence.writes.map(({ variable, by }) => {
      return {
        variable: variable.name,
        scope: variable.scope,
        isOwn: this.agent.variables.get(variable.name) === variable,
        by,
      };
    });
  }

  /** For every node, state and transition that `accepts` takes, in file order. A subtree used twice is there twice. */
  reasons(accepts: (element: ElementInfo) => boolean = () => true): Reason[] {
    return ([...outlineOf(this.agent.population.program).keys()] as Part[])
      .filter(accepts)
      .map((part) => this.reasonFor(part));
  }

  private reasonFor(part: Part): Reason {
    const { evidence } = this;
    const { program, services } = this.agent.population;
    const outline = outlineOf(program);
    const facts: Case = {
      outline,
      evidence,
      texts: services.texts,
      cited: [],
      whyNotTicked: (node) => whyNotTicked(facts, node),
    };
    const active = evidence.wasActive(part);
    const text = evidence.ticked.size === 0 ? "The agent was not ticked." : textFor(facts, part, active);
    const tests = facts.cited.flatMap(({ owner, evaluation }) =>
      decisive(evaluation).map(({ probe, holds, left, right }) => {
        return {
          owner: owner.id,
          text: probe.text,
          holds,
          conditionHolds: evaluation.holds,
          left,
          right,
          unit: probe.comparison?.unit,
        };
      }),
    );
    return { behaviour: part.behaviour, id: part.id, kind: part.kind, active, text, tests };
  }
}

function textFor(facts: Case, part: Part, active: boolean): string {
  if (part.kind === "node") return nodeReason(facts, part);
  if (part.kind === "state") return stateReason(facts, part);
  return active
    ? `${named(part)} was taken: ${whyTaken(facts, part)}.`
    : `${named(part)} was not taken: it ${whyNotTaken(facts, part)}.`;
}

/** Runs `tick`, in which each of `agents` should be ticked once, and explains what they did. */
export function explainTick(agents: readonly Agent[], tick: () => void): Explanation[] {
  return gatherEvidence(agents, tick).map((evidence, index) => new Explanation(agents[index]!, evidence));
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
