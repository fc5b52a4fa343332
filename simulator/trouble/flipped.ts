import type { State, Transition } from "../../compiler/core/elements.ts";
import { parseExpression } from "../../schemas/expression/parse.ts";
import type { Expr } from "../../schemas/expression/syntax.ts";
import { type AgentSubject, outwardsFrom } from "./subject.ts";
import { named } from "./words.ts";

/** A test of whether `measure` is over or under `limit` or, with no limit, whether it is true or false. */
interface Test {
  text: string;
  measure: string;
  limit?: string;
  isUp: boolean;
}

function testsOf({ written: { when } }: Transition): Test[] {
  const textOf = ({ start, end }: Expr) => when!.slice(start, end);
  function within(expr: Expr): Test[] {
    const text = textOf(expr);
    if (expr.kind === "and" || expr.kind === "or") return [...within(expr.left), ...within(expr.right)];
    if (expr.kind === "not") return within(expr.operand).map((test) => ({ ...test, text, isUp: !test.isUp }));
    if (expr.kind !== "comparison") return [{ text, measure: text, isUp: true }];
    if (!/[<>]/.test(expr.operator)) return [];
    const isReversed = expr.left.kind === "literal";
    const [measure, limit] = isReversed ? [expr.right, expr.left] : [expr.left, expr.right];
    return [
      { text, measure: textOf(measure), limit: textOf(limit), isUp: expr.operator.startsWith(">") !== isReversed },
    ];
  }
  return when === undefined ? [] : within(parseExpression(when));
}

const about = (tests: readonly Test[], { measure }: Test) => tests.filter((test) => test.measure === measure);

function leadsBack(back: Transition, { source }: Transition): boolean {
  return back.targets.some(
    (target) => outwardsFrom(source).includes(target) || (!!source.parent && source.contains(target)),
  );
}

/** Nothing if the two differ on any measure that they share. */
function firstAlike(there: Transition, back: Transition): [Test, Test] | undefined {
  const [ofThere, ofBack] = [testsOf(there), testsOf(back)];
  const shared = ofThere.filter((test) => about(ofBack, test).length > 0);
  const areAlike = shared.every((test) => about([...ofThere, ...ofBack], test).every(({ isUp }) => isUp === test.isUp));
  const [first] = shared;
  // A flag that both need, beside other tests, is only a precondition.
  if (!first || !areAlike || (!first.limit && ofThere.length > 1 && ofBack.length > 1)) return undefined;
  return [first, about(ofBack, first)[0]!];
}

function firstOpposite(one: Transition, other: Transition): [Test, Test] | undefined {
  for (const first of testsOf(one)) {
    const second = about(testsOf(other), first).find(
      ({ limit, isUp }) => limit && limit === first.limit && isUp !== first.isUp,
    );
    if (second) return [first, second];
  }
  return undefined;
}

/** As coasting lies between gas and brake: such a state is rightly entered from either side. */
function liesBetween({ transitions }: State, ...ways: [Transition, Transition]): boolean {
  return ways[0].source === ways[1].source || ways.every((way) => transitions.some((back) => leadsBack(back, way)));
}

/** A way into a state and the way back ask for the same thing, or two ways into it ask for opposites. */
export function flippedTests(subject: AgentSubject): void {
  const transitions = subject.compilation.elements.filter((element) => element.kind === "transition");
  const waysIn = new Map<State, Transition[]>();
  for (const there of transitions) {
    const [target] = there.targets;
    if (!target || !there.when) continue;
    for (const back of target.transitions) {
      const pair =
        back.index > there.index && target !== there.source && leadsBack(back, there) && firstAlike(there, back);
      if (!pair) continue;
      const tests = `${named(there)} needs ${pair[0].text}, and the way back, ${named(back)}, needs ${pair[1].text}`;
      subject.raise("flipped", back, `${tests}. Both point the same way: is one of them flipped?`);
    }
    const earlier = waysIn.get(target) ?? [];
    for (const other of earlier) {
      const pair = !liesBetween(target, other, there) && firstOpposite(other, there);
      if (!pair) continue;
      const tests = `${named(other)} enters ${named(target)} when ${pair[0].text}, but ${named(there)} when ${pair[1].text}`;
      subject.raise("flipped", other, `${tests}. Is one of them flipped?`);
    }
    earlier.push(there);
    waysIn.set(target, earlier);
  }
}
