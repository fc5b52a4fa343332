import { didYouMean } from "../../common/suggest.ts";
import { refTo, together } from "../../runtime/debug.ts";
import { TICKS_PER_SECOND } from "../../schemas/formats/debugging.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import { backFrom, LOOK_BACK_SECONDS } from "../run/inquiry.ts";
import type { LastWrite } from "../run/last-write.ts";
import { type Closest, closestIn } from "../why/closest.ts";
import { type CitedTest, Explanation, type Reason, reasonsById } from "../why/reasons.ts";
import type { FlightPlayhead, ReplayedAgent } from "./playhead.ts";

/** One of the game's ticks of one agent, run again. */
interface Rerun {
  /** Nothing, and why not, if it cannot be explained. */
  explanation: Explanation | undefined;
  obstacle: string | undefined;
  /** The variables that the game changed before it. None in an agent's first tick. */
  given: string[];
}

/** Answers questions about a game's recording by running its ticks again with programs that report facts. Ticks count from 0. */
export class FlightInquiry {
  constructor(
    private readonly playhead: FlightPlayhead,
    /** The earliest tick that can be run. */
    private readonly firstTick: () => number,
  ) {
    playhead.runs = () => false;
  }

  /** For every node, state and transition of the agent's behaviour and its subtrees. Throws if there is no such agent. */
  why(name: string, tick: number): Reason[] {
    const { playhead } = this;
    playhead.seek(tick + 1);
    const replayed = playhead.agentCalled(name);
    if (!replayed) {
      const names = Array.from(playhead.agents.values(), (each) => each.name);
      // One that differs only in its id is another agent, and no slip of the pen.
      const isOfKnownKind = names.some((each) => each.replace(/\d+$/, "") === name.replace(/\d+$/, ""));
      const there = names.length > 0 ? ` There are: ${names.slice(0, 20).join(", ")}.` : "";
      const hint = (!isOfKnownKind && didYouMean(name, names)) || there;
      throw new Error(`The recording has no agent "${name}" at tick ${tick}.${hint}`);
    }
    const { tickedAt, recorded } = replayed;
    const occupied = new Set(replayed.agent.active().map(({ element }) => JSON.stringify(refTo(element))));
    const isOccupied = ({ behaviour, id }: Pick<Reason, "behaviour" | "id">) =>
      occupied.has(JSON.stringify({ behaviour, id }));
    const reruns = tickedAt > this.firstTick() ? this.rerun(name, tickedAt - 1) : [];
    const obstacle =
      reruns.length === 0 ? "Its last tick is no longer kept." : reruns.find((each) => each.obstacle)?.obstacle;
    if (obstacle !== undefined) {
      return recorded.program.elements.flatMap(({ behaviour, id, kind, role }) => {
        return role === "chart"
          ? []
          : { behaviour, id, kind, active: isOccupied({ behaviour, id }), text: obstacle, tests: [] };
      });
    }
    // A fast game ticks more than once in a tick of the timeline. One in which the element was active has most to say.
    const found = reasonsById(reruns.toReversed().flatMap(({ explanation }) => explanation!.reasons()));
    const reasons = [...found.values()].reverse();
    const ago = tick + 1 - tickedAt;
    if (ago === 0) return reasons;
    return reasons.map((reason) => ({
      ...reason,
      wasActive: reason.active,
      active: reason.kind === "state" && isOccupied(reason),
      text: `At its last tick, ${Number((ago / TICKS_PER_SECOND).toFixed(2))} s earlier: ${reason.text}`,
    }));
  }

  /** When a test that `why` cited as failing on `tick` last held, or else came closest to holding. */
  closest(name: string, tick: number, failing: CitedTest): Closest | undefined {
    return closestIn(this.readingsBackFrom(name, tick, failing));
  }

  /** The latest write that shows once `tick` ticks have run. */
  lastWrite(name: string, tick: number, variable: string): LastWrite | undefined {
    for (const [at, reruns] of this.rerunsBackFrom(name, tick - 1)) {
      for (const { explanation, given } of reruns.toReversed()) {
        const write = explanation?.writes.findLast((each) => each.variable === variable && each.isOwn);
        if (write) return { tick: at + 1, agent: name, by: { ...refTo(write.by), name: write.by.name } };
        if (given.includes(variable)) return { tick: at + 1, agent: undefined, by: "game" };
      }
    }
    return undefined;
  }

  private *readingsBackFrom(name: string, tick: number, failing: CitedTest) {
    for (const [at, reruns] of this.rerunsBackFrom(name, tick)) {
      const readings = reruns.flatMap(({ explanation }) => explanation?.readingsOf(failing) ?? []);
      if (reruns.length > 0) yield [at, readings] as [number, typeof readings];
    }
  }

  private rerunsBackFrom(name: string, tick: number): Iterable<[number, Rerun[]]> {
    const earliest = Math.max(this.firstTick(), tick - LOOK_BACK_SECONDS * TICKS_PER_SECOND);
    return backFrom(tick, earliest, (at) => this.rerun(name, at));
  }

  private rerun(name: string, tick: number): Rerun[] {
    const { playhead } = this;
    const reruns: Rerun[] = [];
    let facts: Facts = [];
    let given: string[] = [];
    playhead.seek(tick);
    playhead.runs = (each) => each.name === name;
    playhead.follower = {
      beforeTick({ agent, tickedAt }, _tick, { slots }) {
        facts = [];
        agent.tracer = together([], { facts });
        const isGiven = (from: number, width: number) => slots.some((slot) => slot >= from && slot < from + width);
        const changed = [...agent.variables.values()].filter(
          ({ slot, row }) => tickedAt > 0 && isGiven(slot, row.width),
        );
        given = changed.map((variable) => variable.name);
      },
      afterTick(replayed, { isBrokenOff }, departure) {
        const obstacle = obstacleTo(replayed, isBrokenOff, departure);
        const { compilation } = replayed.recorded;
        const explanation = obstacle ? undefined : new Explanation(compilation!, facts, playhead.nameOf);
        reruns.push({ explanation, obstacle, given });
      },
    };
    try {
      playhead.walkTo(tick + 1);
    } finally {
      playhead.runs = () => false;
    }
    return reruns;
  }
}

function obstacleTo({ recorded }: ReplayedAgent, isBrokenOff: boolean, departure: string | undefined) {
  if (departure !== undefined)
    return `This tick cannot be explained. The replay departs from the recording: ${departure}.`;
  if (isBrokenOff) return "This tick cannot be explained: an exception in the game ended it half way.";
  return recorded.obstacle && `This behaviour cannot be explained. ${recorded.obstacle}`;
}
