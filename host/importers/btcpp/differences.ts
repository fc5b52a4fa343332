// Warnings of what depends on where a node stands, and so cannot be told from the node alone.
import type { Warn } from "../importer.ts";
import type { Xml } from "../reading/xml.ts";
import { type Library, typeOf } from "./library.ts";

/** These do not reset a child that was skipped. */
const KEEPS_SKIPPED = /^(Parallel|ParallelAll|Precondition|KeepRunningUntilFailure)$/;
const WRAPS = /^(Inverter|ForceSuccess|ForceFailure|RunOnce|Timeout)$/;
/** These do something on each tick, besides ticking the child that runs. */
const REVISITS = /^(Reactive(Sequence|Fallback)|Parallel|ParallelAll|WhileDoElse|Switch\d)$/;
/** Between two quick steps, these have the whole tree ticked again. */
const YIELDS = /^(Repeat|RetryUntilSuccessful|SequenceWithMemory|AsyncSequence|AsyncFallback)$/;

function maySkip(element: Xml): boolean {
  const skipsOnce = typeOf(element) === "RunOnce" && element.text("then_skip") !== "false";
  const skipsItself = element.text("_skipIf") || element.text("_while") || element.text("else") === "SKIPPED";
  return skipsOnce || Boolean(skipsItself) || maySkipForChildren(element);
}

function maySkipForChildren(element: Xml): boolean {
  const [type, { children }] = [typeOf(element), element];
  if (children.length === 0 || type === "KeepRunningUntilFailure") return false;
  if (type === "Parallel" && (element.text("success_count") ?? "-1") === "-1") return false;
  if (/^(IfThenElse|WhileDoElse|Switch\d)$/.test(type)) return children.some(maySkip);
  return (type === "TryCatch" ? children.slice(0, -1) : children).every(maySkip);
}

export function warnOfDifferences({ trees }: Library, warn: Warn): void {
  /** `keeper` and `revisitor` are the types of such nodes above it. */
  function visit(element: Xml, keeper?: string, revisitor?: string): void {
    const type = typeOf(element);
    const ignored = ["_failureIf", "_successIf", "_skipIf"].find((hook) => element.text(hook));
    if (keeper && ignored && maySkipForChildren(element)) {
      warn(
        element,
        `Once its children are skipped, BehaviorTree.CPP leaves this ${type} marked as running under ${keeper}, and does not ask ${ignored} the next time. Sortie asks.`,
      );
    }
    if (element.text("_onHalted") && maySkipForChildren(element)) {
      warn(element, "BehaviorTree.CPP runs _onHalted also when all the children are skipped. Sortie does not.");
    }
    const watcher = element.text("_while") ? "_while" : revisitor;
    if (watcher && YIELDS.test(type)) {
      warn(
        element,
        `Between two steps of ${type} in one tick, BehaviorTree.CPP runs ${watcher} again. Sortie does so once a tick.`,
      );
    }
    const keeperBelow = KEEPS_SKIPPED.test(type) ? type : WRAPS.test(type) ? keeper : undefined;
    for (const child of element.children) visit(child, keeperBelow, REVISITS.test(type) ? type : watcher);
  }

  for (const { element, isVersion3 } of trees.values()) if (!isVersion3) visit(element);
}
