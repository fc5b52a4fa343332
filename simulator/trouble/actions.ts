import type { Element, Node, Transition } from "../../compiler/core/elements.ts";
import { NOWHERE, type Operand } from "../../runtime/debug.ts";
import { TICKS_PER_SECOND } from "../stage/frame.ts";
import { ControlWatch, overrideInWords } from "./controls.ts";
import type { AgentSubject, Detector, Subject } from "./subject.ts";
import { amount, expressionOf, named, namingTarget } from "./words.ts";

const SECONDS_FAILING = 2;

/** An action fails as soon as it is tried, and has never worked for any agent. */
export function failingActions(subject: AgentSubject): Detector {
  const causes = new Map<Element, string>();
  const failing = new Map<Node, { cause: string; since: number }>();
  return {
    said: (node, cause) => void causes.set(node, cause),
    exit(node, outcome) {
      const cause = causes.get(node);
      if (outcome !== "failure" || cause === undefined || node.kind !== "node") return;
      if (node.children.length > 0 || node.spec.lookAhead === "check" || failing.has(node)) return;
      failing.set(node, { cause, since: subject.now });
    },
    glance() {
      for (const [node, { cause, since }] of failing) {
        if (subject.now - since >= SECONDS_FAILING && !subject.watch.hasWorked(node))
          subject.raise("failing", node, `${named(node)} fails as soon as it is tried: ${namingTarget(node, cause)}.`);
      }
    },
  };
}

const GLANCES_WITHOUT_TARGET = 8;

function isNobody({ agent: { population }, agent }: AgentSubject, node: Node): boolean {
  const target = population.program.elements[node.index]!.params.target as Operand | undefined;
  if (target?.type !== "entity" && target?.type !== "point") return false;
  return population.look(agent, () => population.number(target)) === (target.type === "entity" ? 0 : NOWHERE);
}

/** Some actions do not fail for want of a target, but run on to no purpose. */
export function missingTargets(subject: AgentSubject): Detector {
  const glances = new Map<Node, number>();
  return {
    glance() {
      for (const node of subject.actions) {
        const target = expressionOf(node, "target");
        if (target === undefined || glances.get(node) === -Infinity) continue;
        glances.set(node, isNobody(subject, node) ? (glances.get(node) ?? 0) + 1 : -Infinity);
        if (glances.get(node) === GLANCES_WITHOUT_TARGET)
          subject.raise("failing", node, `${named(node)} runs, but its target, ${target}, is nobody.`);
      }
    },
  };
}

const TICKS_OVERRIDDEN = 20;

/** Two nodes run side by side and set one control, so that the first has no effect on it. */
export function overriddenActions(subject: Subject): Detector {
  let controls = new ControlWatch(subject.actor);
  const ticks = new Map<Element, number>();
  return {
    facts: { ticking: (fact) => controls.take(fact), answered: (fact) => controls.take(fact) },
    exit: (element) => void ticks.delete(element),
    afterTick() {
      for (const override of controls.overrides) {
        const { loser } = override;
        if (controls.overrides.find((each) => each.loser === loser) !== override) continue;
        ticks.set(loser, (ticks.get(loser) ?? 0) + 1);
        if (ticks.get(loser) === TICKS_OVERRIDDEN)
          subject.raise("overridden", loser, `${overrideInWords(override)}, and so overrides it.`);
      }
      controls = new ControlWatch(subject.actor);
    },
  };
}

/** Of a running node that the game or the toolbox supplies, or of a timer that the compiler wrote. */
function numberOf({ agent }: AgentSubject, node: Node, param: string): number | undefined {
  const { population } = agent;
  const { params, listed } = population.program.elements[node.index]!;
  const operand = params[param] as Operand | undefined;
  if (operand?.type === "number") return population.look(agent, () => population.number(operand));
  const field = listed.fields?.find(({ name }) => name === param);
  const given = node.written.params?.[param];
  return field ? population.memory[agent.base + field.slot] : typeof given === "number" ? given : undefined;
}

/** A wait that is no longer than this is believable, however short the scenario. */
const LONGEST_USUAL_SECONDS = 30;

/** A wait at the end of a sequence is a common way to rest, and keep it from starting again. */
const LONGEST_REST_SECONDS = 60;

const isLastStep = (element: Element) =>
  element.holder?.kind === "node" &&
  element.holder.spec.type === "sequence" &&
  element.holder.children.at(-1) === element;

/** A wait, a cooldown or a transition's time outlasts the whole scenario, as when it is given in milliseconds. */
export function longWaits(subject: Subject): Detector {
  const length = subject.watch.simulation.length / TICKS_PER_SECOND;
  const judge = (element: Element, seconds: number | undefined, verb: string) => {
    if (seconds === undefined || seconds < length || seconds < Math.min(2 * length, LONGEST_USUAL_SECONDS)) return;
    // A node whose time is optional, and was left out, is meant to go on for ever.
    if (seconds === Infinity) return;
    if (isLastStep(element) && seconds <= LONGEST_REST_SECONDS) return;
    const hint = seconds >= 100 && seconds > 5 * length ? " Times are in seconds, not milliseconds." : "";
    const fault = `${named(element)} ${verb} ${amount(seconds, "s")}, and the whole scenario lasts ${amount(length, "s")}`;
    subject.raise("long-wait", element, `${fault}.${hint}`);
  };
  const entered = new Set<Node>();
  const seen = new Set<Element>();
  return {
    enter(node) {
      if (node.kind === "node" && !seen.has(node)) entered.add(node);
    },
    facts: {
      cause({ element, cause }, [secondsLeft]) {
        if (cause === "cooling") judge(element, Number(secondsLeft), "cools down for another");
      },
      standing(fact, values) {
        if (seen.has(fact.element)) return;
        seen.add(fact.element);
        const { after, holding } = fact.element as Transition;
        // `surveyRound` gives the order of the values.
        if (after) judge(fact.element, Number(values[5]), "waits for");
        if (holding) judge(fact.element, Number(values[8]), "needs its condition to hold for");
      },
    },
    afterTick() {
      for (const node of subject.agent.base < 0 ? [] : entered) {
        seen.add(node);
        for (const [param, { unit, label }] of Object.entries(node.spec.params)) {
          if (unit !== "s" || (expressionOf(node, param) && !subject.active.has(node))) continue;
          judge(node, numberOf(subject, node, param), param === "seconds" ? "is set to" : `has its ${label} set to`);
        }
      }
      entered.clear();
    },
  };
}

const NEEDED_ABOVE_ZERO = ["speed", "amount", "weight", "range", "within"];
const GLANCES_AT_ZERO = 4;

/** An action runs with a speed, or the like, of 0, and so does nothing. */
export function zeroSettings(subject: AgentSubject): Detector {
  const glances = new Map<string, number>();
  return {
    glance() {
      for (const node of subject.actions) {
        for (const param of NEEDED_ABOVE_ZERO) {
          const value = node.written.params?.[param] === undefined ? undefined : numberOf(subject, node, param);
          if (value === undefined) continue;
          // One that has ever been above 0 is being eased on and off.
          const key = `${node.index} ${param}`;
          glances.set(key, value > 0 ? -Infinity : (glances.get(key) ?? 0) + 1);
          const expression = expressionOf(node, param);
          if (glances.get(key) !== (expression ? GLANCES_AT_ZERO : 1)) continue;
          subject.raise(
            "zero",
            node,
            `${named(node)} runs with its ${param}${expression ? `, ${expression},` : ""} at ${amount(value)}.`,
          );
        }
      }
    },
  };
}
