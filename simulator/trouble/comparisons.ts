import { nearestName } from "../../common/suggest.ts";
import type { Transition } from "../../compiler/core/elements.ts";
import { length } from "../../runtime/maths.ts";
import { parseExpression } from "../../schemas/expression/parse.ts";
import type { Expr } from "../../schemas/expression/syntax.ts";
import { tokensOf } from "../../schemas/expression/tokens.ts";
import type { TestRecord } from "./conditions.ts";
import { type Detector, outwardsFrom, type Subject } from "./subject.ts";
import { amount, named } from "./words.ts";

/** A test of whether `measure` is over, or under, `limit`. */
interface Bound {
  text: string;
  measure: string;
  limit: string;
  isOver: boolean;
}

function boundsOf({ written: { when } }: Transition): Bound[] {
  const textOf = ({ start, end }: Expr) => when!.slice(start, end);
  const within = (expr: Expr): Bound[] => {
    if (expr.kind === "and" || expr.kind === "or") return [...within(expr.left), ...within(expr.right)];
    if (expr.kind !== "comparison" || !/[<>]/.test(expr.operator)) return [];
    const isReversed = expr.left.kind === "literal";
    const [measure, limit] = isReversed ? [expr.right, expr.left] : [expr.left, expr.right];
    return [
      {
        text: textOf(expr),
        measure: textOf(measure),
        limit: textOf(limit),
        isOver: expr.operator.startsWith(">") !== isReversed,
      },
    ];
  };
  return when === undefined ? [] : within(parseExpression(when));
}

const leadsBack = (back: Transition, there: Transition) =>
  back.targets.some(
    (target) =>
      outwardsFrom(there.source).includes(target) ||
      (outwardsFrom(target).includes(there.source) && there.source.parent),
  );

/** The way into a state and the way back test one measure in the same direction, where one should be the other's opposite. */
export function flippedComparisons(subject: Subject): void {
  for (const there of subject.compilation.elements) {
    if (there.kind !== "transition") continue;
    for (const back of there.targets.flatMap(({ transitions }) => transitions)) {
      if (back.index <= there.index || back.source === there.source || !leadsBack(back, there)) continue;
      const [ofThere, ofBack] = [boundsOf(there), boundsOf(back)];
      for (const first of ofThere) {
        const alike = (bounds: Bound[]) => bounds.filter(({ measure }) => measure === first.measure);
        const [second] = alike(ofBack);
        if (!second || [...alike(ofThere), ...alike(ofBack)].some(({ isOver }) => isOver !== first.isOver)) continue;
        const tests = `${named(there)} needs ${first.text}, and the way back, ${named(back)}, needs ${second.text}`;
        subject.raise("flipped", back, `${tests}. Both point the same way: is one of them flipped?`);
      }
    }
  }
}

/** The values that a sense or a call of `distance` can have. */
function rangeOf({ actor, compilation, watch }: Subject, measure: string): [least: number, most: number] | undefined {
  const { min, max } = watch.simulation.level.bounds;
  const across = length(max[0] - min[0], max[1] - min[1]);
  if (/^distance\([^()]*\)$/.test(measure)) return [0, across];
  const sense = compilation.variables.find(({ about }) => about.scope === "sense" && about.name === measure);
  if (!sense) return undefined;
  const { topSpeed = Infinity, boost = 1 } = actor.limits;
  if (/^(player|enemy|target|objective|slot)Distance$/.test(measure)) return [0, across];
  if (sense.about.unit === "%") return [0, 100];
  if (measure === "speed") return [actor.kind === "car" ? -topSpeed : 0, topSpeed * boost];
  if (measure === "aimError") return [0, 180];
  if (measure === "altitude") return [min[1], max[1]];
  if (measure === "ammo" || measure === "bombs" || measure === "fuel") return [0, actor.limits[measure] ?? Infinity];
  return measure === "enemies" ? [0, Infinity] : undefined;
}

function isSetByScenario({ actor, watch }: Subject, variable: string): boolean {
  const { script = [] } = watch.simulation.scenario;
  return [actor.casting, ...script].some(({ variables = {} }) => Object.hasOwn(variables, variable));
}

function outOfRange(subject: Subject, { probe: { comparison, text }, sides, changes }: TestRecord): string | undefined {
  if (comparison?.type !== "number" || changes > 0) return undefined;
  const at = comparison.left.isLiteral ? 1 : 0;
  const [measure, other] = at === 0 ? [comparison.left, comparison.right] : [comparison.right, comparison.left];
  const range = rangeOf(subject, measure.text);
  const { least: limit, most } = sides[1 - at]!;
  if (!range || limit !== most || rangeOf(subject, other.text)) return undefined;
  // A scenario may set a range to 0, say, to switch a transition off.
  if (tokensOf(other.text).some(({ value }) => isSetByScenario(subject, value))) return undefined;
  const [under, over] = at === 0 ? ["<", ">"] : [">", "<"];
  const isTooLow = limit < range[0] || (limit === range[0] && comparison.operator === under);
  const isTooHigh = limit > range[1] || (limit === range[1] && limit > 0 && comparison.operator === over);
  if (!isTooLow && !isTooHigh) return undefined;
  const value = other.isLiteral ? "" : `${other.text} is ${amount(limit, comparison.unit)} and `;
  const edge = isTooLow ? `under ${amount(range[0], comparison.unit)}` : `over ${amount(range[1], comparison.unit)}`;
  return `tests ${text}, but ${value}${measure.text} does not go ${edge}`;
}

/** A sense is compared with a value that it cannot reach, so the answer never changes. */
export function thresholdsOutOfRange(subject: Subject): Detector {
  return {
    glance() {
      for (const [owner, { tests }] of subject.conditions) {
        for (const test of tests.values()) {
          const fault = subject.now - test.since >= 1 && test.lastTested > subject.now - 1 && outOfRange(subject, test);
          if (fault) subject.raise("out-of-range", owner, `${named(owner)} ${fault}.`);
        }
      }
    },
  };
}

/** A text is compared with a literal that it nearly is. */
export function misspeltTexts(subject: Subject): Detector {
  return {
    glance() {
      for (const [owner, { tests }] of subject.conditions) {
        for (const { probe, texts, changes } of tests.values()) {
          const { left, right } = probe.comparison ?? {};
          if (!texts || changes > 0 || left?.isLiteral === right?.isLiteral) continue;
          const [literal, value] = left?.isLiteral ? texts : [texts[1], texts[0]];
          if (
            literal === value ||
            literal.length < 4 ||
            /\d/.test(literal) ||
            nearestName(literal, [value]) === undefined
          )
            continue;
          if (isTestedFor(subject, value)) continue;
          subject.raise(
            "misspelt",
            owner,
            `${named(owner)} tests ${probe.text}, but the value is '${value}'. Is that meant?`,
          );
        }
      }
    },
  };
}

/** Then the two are different cases, however alike they look. */
function isTestedFor({ compilation }: Subject, text: string): boolean {
  return compilation.facts.some(
    (fact) =>
      fact.kind === "test" && tokensOf(fact.probe.text).some(({ kind, value }) => kind === "text" && value === text),
  );
}
