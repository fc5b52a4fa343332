import type { Vector } from "../maths/plane.ts";
import type { Agent } from "./agent.ts";
import type { Blackboard } from "./blackboard.ts";
import type { EventQueues } from "./event-queues.ts";
import type { Report } from "./program.ts";
import type { Runtime } from "./runtime.ts";
import type { Texts } from "./texts.ts";

/** What all behaviours of one runtime have in common. */
export interface Services {
  readonly runtime: Runtime;
  readonly seed: number;
  readonly texts: Texts;
  readonly queues: EventQueues;
  readonly world: Blackboard;
  locate(entity: number, position: Vector): boolean;
  cue(agent: Agent, name: string): void;
  report(report: Report): void;
  forget(agent: Agent): void;
}
