import { conditionFaultIn, conditionObserver, observerOf } from "../../runtime/debug.ts";
import { Runtime } from "../../runtime/index.ts";
import type { FlightPlayhead, ReplayedAgent } from "./playhead.ts";

/** Tests a condition on what a recording has of an agent: its variables, the senses that it read, and where entities were. */
export function conditionTester(playhead: FlightPlayhead, when: string): (agent: ReplayedAgent) => boolean {
  const testers = new WeakMap<object, ReturnType<typeof conditionObserver>>();
  function locate(entity: number, position: { x: number; y: number }): boolean {
    const { at } = playhead.places.get(entity) ?? {};
    if (at) [position.x, position.y] = at;
    return at !== undefined;
  }
  return ({ agent, recorded }) => {
    if (!testers.has(recorded)) {
      const variables = Array.from(agent.variables.values(), ({ name, type, of, capacity }) => {
        return [name, { type, of, capacity: capacity || undefined }];
      });
      const behaviours = { observer: observerOf({ variables: Object.fromEntries(variables) }, when) };
      const { dimensions } = recorded.program;
      testers.set(recorded, conditionObserver(new Runtime({ behaviours, dimensions, locate, onReport() {} }), when));
    }
    return testers.get(recorded)!("observer", undefined, agent);
  };
}

/** Why no agent can test a condition, if none can. */
export function conditionFault(playhead: FlightPlayhead, when: string): string | undefined {
  const test = conditionTester(playhead, when);
  let fault: string | undefined;
  for (const agent of playhead.agents.values()) {
    try {
      test(agent);
      return undefined;
    } catch (error) {
      fault ??= conditionFaultIn(error);
    }
  }
  return fault;
}
