// Sequences and selectors when no tracer watches. The result is that of their definitions, without the calls down to the
// running leaf, and without entering a child that is sure to fail.
import { execute } from "../code/execute.ts";
import type { Interpreter } from "./interpreter.ts";
import type { CompiledNode, Status } from "./program.ts";

/** A game's function threw in one of its conditions. */
function fail(run: Interpreter, node: CompiledNode, error: unknown): Status {
  run.reportThrow(node, error);
  run.exit(node, "failure");
  return "failure";
}

/** Goes on at child `from`, if `last`, the result of the one before, lets it. */
function carryOn(run: Interpreter, node: CompiledNode, from: number, last = node.goesOnAfter!): Status {
  const { children, goesOnAfter } = node;
  let status = last;
  try {
    for (let i = from; status === goesOnAfter && i < children.length; i++) {
      if (goesOnAfter === "failure") i = execute(run, children[i]!.hopefulAt).a;
      if (i === children.length) break;
      const child = children[i]!;
      if (child.goesOnAfter === undefined) status = run.tick(child);
      else {
        run.enter(child);
        status = carryOn(run, child, child.leadingTests);
      }
    }
  } catch (error) {
    return fail(run, node, error);
  }
  return status === "running" ? status : run.mark(node, status);
}

/** Goes down to what runs, and comes back up only if that finishes or is pre-empted. */
export function tickSeries(run: Interpreter, top: CompiledNode): Status {
  if (run.memory[(run.base + top.slot) | 0] !== top.index) run.enter(top);
  let node = top;
  let status: Status | undefined;
  try {
    while (status === undefined) {
      const child = run.runningChild(node);
      const first =
        child === undefined ? 0 : node.firstReadyAt === undefined ? child.position : run.firstReady(node, child);
      if (first === child?.position) {
        node = child;
        if (node.goesOnAfter === undefined) status = run.tickAlone(node, false);
      } else {
        if (child) run.halt(child);
        status = carryOn(run, node, first);
      }
    }
  } catch (error) {
    status = fail(run, node, error);
  }
  for (; status !== "running" && node !== top; node = node.parent) {
    status = carryOn(run, node.parent, node.position + 1, status);
  }
  return status;
}
