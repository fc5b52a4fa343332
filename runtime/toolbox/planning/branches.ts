import type { ParamSpecs } from "../../../schemas/catalogue/specs.ts";
import type { Status } from "../../../schemas/program/instructions.ts";
import type { LoadedNode, Tick } from "../../agents/definition.ts";

/** `child`, with its parameters typed, if it is a branch of the kind that `parent` takes. */
export function asBranch<Specs extends ParamSpecs>(
  parent: LoadedNode,
  child: LoadedNode,
): LoadedNode<Specs> | undefined {
  return child.type === parent.definition?.branch ? (child as LoadedNode<Specs>) : undefined;
}

/** Ticks `child`, first halting whichever other child runs. */
export function switchTo(run: Tick, node: LoadedNode, child: LoadedNode): Status {
  const running = run.runningChild(node);
  if (running !== undefined && running !== child) run.halt(running);
  return run.tick(child);
}

/** An action that is left out keeps the end of that time in its first lasting number. */
const BARRED_UNTIL = 0;

export function bar(run: Tick, child: LoadedNode, seconds: number): void {
  run.setLasting(child, BARRED_UNTIL, run.clock + Math.max(seconds || 0, run.dt / 2, 1e-5));
}

export function isBarred(run: Tick, child: LoadedNode): boolean {
  return !run.hasPassed(run.getLasting(child, BARRED_UNTIL), 0);
}

export function secondsBarred(run: Tick, child: LoadedNode): number {
  return run.getLasting(child, BARRED_UNTIL) - run.clock;
}
