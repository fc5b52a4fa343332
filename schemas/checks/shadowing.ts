import { toList } from "../../common/records.ts";
import { type Chart, type ChartState, type ChartTransition, isInside } from "../chart.ts";
import { implies } from "../expression/implication.ts";
import { parseExpression } from "../expression/parse.ts";
import { type Expr, ExpressionError } from "../expression/syntax.ts";
import type { Transition } from "../formats/behaviour-types.ts";

/** Each transition is compared with at most this many, so that the time taken grows in step with their number. */
const MOST_RIVALS = 32;

interface Candidate extends ChartTransition {
  when: Expr | undefined;
}

function withCondition(transition: ChartTransition): Candidate[] {
  const { when } = transition.element;
  try {
    return [{ ...transition, when: when === undefined ? undefined : parseExpression(when) }];
  } catch (error) {
    if (error instanceof ExpressionError) return [];
    throw error;
  }
}

function coversEvents(higher: Transition, lower: Transition): boolean {
  const [wide, narrow] = [toList(higher.on), toList(lower.on)];
  if (wide.length === 0 || narrow.length === 0) return wide.length === narrow.length;
  return narrow.every((event) => wide.some((name) => name === "*" || `${event}.`.startsWith(`${name}.`)));
}

function isNoLonger(higher: Transition["after"], lower: Transition["after"]): boolean {
  return higher === undefined || (typeof higher === "number" && higher <= (typeof lower === "number" ? lower : 0));
}

/** An eventless transition from any state steps aside while its targets are active. */
function mayStepAside({ source, element, targets }: Candidate, lower: ChartState): boolean {
  if (source.parent || !lower.parent || toList(element.on).length > 0) return false;
  const outermost = (state: ChartState): ChartState => (state.parent?.parent ? outermost(state.parent) : state);
  return targets.every((target) => outermost(target) === outermost(lower));
}

function shadows(higher: Candidate, lower: Candidate): boolean {
  const [above, below] = [higher.element, lower.element];
  const isSameSource = !isInside(lower.source, higher.source);
  return (
    higher.targets.length > 0 &&
    coversEvents(above, below) &&
    isNoLonger(above.after, below.after) &&
    isNoLonger(above.for, below.for) &&
    (!above.done || (isSameSource && !!below.done && (above.done === "any" || above.done === below.done))) &&
    (!higher.when || implies(lower.when, higher.when)) &&
    !mayStepAside(higher, lower.source)
  );
}

/** Transitions that are enabled only when one of higher priority is too. */
export function shadowedTransitions(
  chart: Chart,
  innerBeatsOuter: boolean,
): { lower: ChartTransition; higher: ChartTransition }[] {
  const found: { lower: ChartTransition; higher: ChartTransition }[] = [];
  function descend(state: ChartState, outer: readonly Candidate[]): void {
    const earlier = [...outer];
    for (const lower of chart.transitionsOf(state).flatMap(withCondition)) {
      const higher = earlier.find((candidate) => shadows(candidate, lower));
      if (higher) found.push({ lower, higher });
      if (earlier.length < MOST_RIVALS) earlier.push(lower);
    }
    for (const child of state.children) descend(child, innerBeatsOuter ? [] : earlier);
  }
  descend(chart.root, []);
  return found;
}
