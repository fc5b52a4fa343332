import { type Closest, type Debugger, type FlightDebugger, LOOK_BACK_SECONDS } from "../../../debugger/index.ts";
import { type ElementRef, ticksIn } from "../../../simulator/stage/frame.ts";

// Ticks here are those that the timeline shows: the picture at tick T is what came of running tick T - 1.

const MOST_MOVES_TO_REPLAY = 40;
const MOST_TESTS_TO_FOLLOW = 2;

export interface Past {
  /** For each test that stands in the way now. */
  closest: Closest[];
  lastTaken: number | undefined;
  /** No agent has entered or taken it yet. */
  isUnused: boolean;
}

export function reasonFor(run: Debugger | FlightDebugger, agent: string, tick: number, { behaviour, id }: ElementRef) {
  if (tick < 1) return undefined;
  try {
    return run.inquiry.why(agent, tick - 1).find((reason) => reason.behaviour === behaviour && reason.id === id);
  } catch {
    // The agent had not been spawned yet.
    return undefined;
  }
}

export function pastOf(run: Debugger | FlightDebugger, agent: string, element: ElementRef): Past {
  const now = reasonFor(run, agent, run.tick, element);
  const past: Past = { closest: [], lastTaken: undefined, isUnused: false };
  if (!now || now.active) return past;
  past.isUnused =
    now.kind !== "node" &&
    !run.coverage().some(({ behaviour, id, count }) => behaviour === now.behaviour && id === now.id && count > 0);
  const moves = (run.timeline.lanes.get(agent)?.moves ?? [])
    .filter((tick) => tick <= run.tick && tick > run.tick - ticksIn(LOOK_BACK_SECONDS))
    .slice(-MOST_MOVES_TO_REPLAY);
  if (now.kind === "transition" && !past.isUnused)
    past.lastTaken = moves.findLast((tick) => reasonFor(run, agent, tick, element)?.active);
  const obstacles = now.tests.filter((test) => !test.conditionHolds).slice(0, MOST_TESTS_TO_FOLLOW);
  past.closest = obstacles.flatMap((test) => {
    const closest = run.inquiry.closest(agent, run.tick - 1, test);
    return closest ? { ...closest, tick: closest.tick + 1 } : [];
  });
  return past;
}
