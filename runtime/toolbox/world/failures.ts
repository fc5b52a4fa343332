// How an action fails and says why. The words are kept only in a tick that is being explained.
import type { LoadedNode, Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";

/** `cause` is a clause, as for `Tick.explain`. */
export function fail(run: Tick, node: LoadedNode, cause: string): "failure" {
  run.explain(node, cause);
  return "failure";
}

/** For an action whose `target`, or with none the player, is not there. */
export function failForTarget(run: Tick, node: LoadedNode, target: Operand | undefined): "failure" {
  return fail(run, node, target ? "its target is nobody, or is gone" : "it has no target, and no player is alive");
}

export function failForMarker(run: Tick, node: LoadedNode, marker: Operand<"text">): "failure" {
  return run.isExplaining ? fail(run, node, `the level has no marker "${run.text(marker)}"`) : "failure";
}
