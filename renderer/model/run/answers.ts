import { type Debugger, type FlightDebugger, flightConditionFault, writeRecording } from "../../../debugger/index.ts";
import { conditionFaultIn } from "../../../runtime/debug.ts";
import { type ElementRef, TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";
import { conditionTester } from "../../../simulator/testing/observer.ts";
import { pastOf, reasonFor } from "./element-past.ts";
import { timelineRows } from "./timeline-rows.ts";

/** Why no agent can test a condition, if none can. */
function conditionFault({ simulation: { game, project } }: Debugger, when: string): string | undefined {
  let fault: string | undefined;
  for (const actor of game.actors.filter(({ alive }) => alive)) {
    try {
      conditionTester(game, project, when)(actor);
      return undefined;
    } catch (error) {
      fault ??= conditionFaultIn(error);
    }
  }
  return fault;
}

/** What a viewer can ask of the run. These run in the worker, and none of them changes the run. */
const ANSWERS = {
  tick: (run: Debugger) => run.tick,
  rows: timelineRows,
  troubles: (run: Debugger) => run.timeline.troubles,
  coverage: (run: Debugger) => {
    const { game } = run.simulation;
    const behaviours = [...new Set(game.actors.flatMap(({ casting }) => game.role(casting.agentType).behaviour ?? []))];
    return { behaviours, rows: run.coverage(), seconds: run.tick / TICKS_PER_SECOND };
  },
  profile: (run: Debugger) => run.profile(() => performance.now()),
  why: (run: Debugger, agent: string, element: ElementRef) => reasonFor(run, agent, run.tick, element),
  past: pastOf,
  lastWrite: (run: Debugger, agent: string, variable: string) => {
    const { game } = run.simulation;
    const hasIt = game.actors.some(
      (each) => each.casting.name === agent && game.agentOf(each)?.variables.has(variable),
    );
    return { hasIt, write: run.inquiry.lastWrite(agent, run.tick, variable) };
  },
  conditionFault,
  recording: (run: Debugger) => run.recording(),
  recordingFile: (run: Debugger): string | Uint8Array<ArrayBuffer> => writeRecording(run.recording()),
};

export type Topic = keyof typeof ANSWERS;
export type Details<T extends Topic> = Parameters<(typeof ANSWERS)[T]> extends [unknown, ...infer Rest] ? Rest : never;
export type Answer<T extends Topic> = ReturnType<(typeof ANSWERS)[T]>;

/** The same questions, of a game's recording. Those that it cannot answer give nothing. */
const FLIGHT_ANSWERS: { [T in Topic]?: (run: FlightDebugger, ...details: Details<T>) => Answer<T> } = {
  tick: (run) => run.tick,
  rows: timelineRows,
  troubles: (run) => run.timeline.troubles,
  coverage: (run) => ({
    behaviours: [...run.playhead.scene.programs.keys()],
    rows: run.coverage(),
    seconds: run.tick / TICKS_PER_SECOND,
  }),
  why: (run, agent, element) => reasonFor(run, agent, run.tick, element),
  past: pastOf,
  lastWrite: (run, agent, variable) => {
    const hasIt = run.playhead.agentCalled(agent)?.agent.variables.has(variable) ?? false;
    return { hasIt, write: hasIt ? run.inquiry.lastWrite(agent, run.tick, variable) : undefined };
  },
  conditionFault: (run, when) => flightConditionFault(run.playhead, when),
  recordingFile: (run) => run.flight.file(),
};

export interface Question {
  topic: Topic;
  details: unknown[];
}

export function answer(run: Debugger | undefined, { topic, details }: Question): unknown {
  return run && (ANSWERS[topic] as (run: Debugger, ...details: unknown[]) => unknown)(run, ...details);
}

export function answerFromFlight(run: FlightDebugger, { topic, details }: Question): unknown {
  return (FLIGHT_ANSWERS[topic] as ((run: FlightDebugger, ...details: unknown[]) => unknown) | undefined)?.(
    run,
    ...details,
  );
}
