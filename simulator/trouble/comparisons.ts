import { nearestName } from "../../common/suggest.ts";
import { length } from "../../runtime/maths.ts";
import { tokensOf } from "../../schemas/expression/tokens.ts";
import { shortfallInWords, type TestRecord } from "./conditions.ts";
import type { AgentSubject, Detector, Subject } from "./subject.ts";
import { amount, named } from "./words.ts";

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
export function misspeltTexts(subject: AgentSubject): Detector {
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
function isTestedFor({ compilation }: AgentSubject, text: string): boolean {
  return compilation.facts.some(
    (fact) =>
      fact.kind === "test" && tokensOf(fact.probe.text).some(({ kind, value }) => kind === "text" && value === text),
  );
}

/** How many times too small, or too large, a threshold must be to look like a slip. */
const FAR_OFF = 10;
const SECONDS_TESTED = 5;

function isFarOff(
  { probe: { comparison, isNegated }, sides: [values, limit], wasEverMet, since, lastTested }: TestRecord,
  radius: number,
): boolean {
  if (comparison?.type !== "number" || isNegated || wasEverMet || lastTested - since < SECONDS_TESTED) return false;
  if (limit.least !== limit.most || limit.least <= 0 || !(values.least < values.most)) return false;
  // Distances are between centres, and bodies collide before they come this near.
  const isInsideBody =
    /^(player|enemy|target)Distance$/.test(comparison.left.text) && limit.least < radius && values.least > radius;
  if (comparison.operator.startsWith("<") && isInsideBody) return true;
  if (comparison.operator.startsWith("<"))
    return limit.least * FAR_OFF < values.least && limit.least < values.most / (FAR_OFF * FAR_OFF);
  return comparison.operator.startsWith(">") && values.least >= 0 && limit.least > values.most * FAR_OFF;
}

/** A condition never held in the whole run, and its measure came nowhere near its threshold. */
export function thresholdsFarOff(subject: Subject): Detector {
  return {
    conclude() {
      for (const [owner, record] of subject.conditions) {
        if (record.hasHeld || (owner.kind === "transition" && subject.watch.hasReached(owner))) continue;
        if ([...record.tests.values()].some((test) => isFarOff(test, subject.actor.radius)))
          subject.raise("never-true", owner, `${named(owner)} ${shortfallInWords(record)}.`);
      }
    },
  };
}
