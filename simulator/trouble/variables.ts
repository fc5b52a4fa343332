import { getOwn } from "../../common/records.ts";
import type { Element } from "../../compiler/core/elements.ts";
import type { Probe } from "../../compiler/core/facts.ts";
import { tokensOf } from "../../schemas/expression/tokens.ts";
import type { Variable } from "../../schemas/formats/behaviour-types.ts";
import { testInWords } from "./conditions.ts";
import { namesIn, type Write } from "./names.ts";
import type { Detector, Subject } from "./subject.ts";
import { expressionOf, named } from "./words.ts";

const SECONDS_BLOCKED = 5;
const TIMES_TAKEN = 3;

interface Use {
  name: string;
  variable: Variable;
  /** The nodes that can set it. */
  writes: Write[];
  /** An agent type, a scenario or a level gives it a value. */
  isGiven: boolean;
}

/** The variables in an expression, other than senses and a subtree's inputs. */
function usesIn({ watch, compilation }: Subject, owner: Element, expression: string): Use[] {
  const { project } = watch.simulation;
  const { writes, given } = namesIn(project);
  return tokensOf(expression).flatMap(({ kind, value: name }) => {
    const variable = kind === "name" ? getOwn(project.behaviour.get(owner.behaviour)?.variables, name) : undefined;
    if (!variable || variable.scope === "input") return [];
    const isShared = variable.scope === "team" || variable.scope === "world";
    const canReach = (write: Write) =>
      isShared || compilation.elements.some(({ behaviour }) => behaviour === write.behaviour);
    return { name, variable, writes: (writes.get(name) ?? []).filter(canReach), isGiven: given.has(name) };
  });
}

/** One with a value or a range of its own is a setting, which nothing needs to change. */
function isNeverSet({ variable, writes, isGiven }: Use): boolean {
  const isSetting = !!variable.default || variable.choices || variable.max !== undefined;
  return writes.length === 0 && !isGiven && !isSetting;
}

/** A variable decides a condition or is an action's target, and nothing gives it a value. */
export function variablesNeverSet(subject: Subject): Detector {
  const seen = new Set<Probe | Element>();
  const look = (owner: Element, expression: string, what: string) => {
    const unset = usesIn(subject, owner, expression).find(isNeverSet);
    if (unset) subject.raise("never-set", owner, `${named(owner)} ${what}, but nothing ever sets ${unset.name}.`);
  };
  return {
    enter(node) {
      if (node.kind !== "node" || seen.has(node)) return;
      seen.add(node);
      const target = expressionOf(node, "target");
      if (target !== undefined) look(node, target, `has ${target} as its target`);
    },
    glance() {
      for (const [owner, { tests }] of subject.conditions) {
        for (const { probe, changes, since } of tests.values()) {
          if (seen.has(probe) || subject.now - since < 1) continue;
          seen.add(probe);
          if (changes === 0) look(owner, probe.text, `tests ${testInWords(probe)}`);
        }
      }
    },
  };
}

/** Every node that sets it gives it the same fixed value, or adds to it. */
function onlyGoesOneWay({ name, writes }: Use): boolean {
  const values = new Set(writes.map(({ value }) => value?.replaceAll(" ", "")));
  const [value] = values;
  if (values.size !== 1 || value === undefined) return false;
  return /^(true|false|self|player|-?[\d.]+|'[^']*')$/.test(value) || value === `${name}+1`;
}

/** A variable was set, and since then has held a transition shut, or open, because nothing sets it back. */
export function variablesNeverCleared(subject: Subject): Detector {
  const latches = new Map<Probe, Use | undefined>();
  const takenAt = new Map<Element, number[]>();
  return {
    take: (transition) =>
      void takenAt.set(transition, [...(takenAt.get(transition) ?? []), subject.now].slice(-TIMES_TAKEN)),
    glance() {
      for (const [owner, { tests }] of subject.conditions) {
        for (const { probe, isMet, since, lastTested } of owner.kind === "transition" ? tests.values() : []) {
          if (!latches.has(probe)) {
            const [written, another] = usesIn(subject, owner, probe.text).filter(({ writes }) => writes.length > 0);
            latches.set(probe, written && !another && onlyGoesOneWay(written) ? written : undefined);
          }
          const latch = latches.get(probe);
          const [write] = latch?.writes ?? [];
          if (!latch || !write || !subject.watch.hasReached(write)) continue;
          const isHeldShut = !isMet && lastTested - since >= SECONDS_BLOCKED && isLatched(subject, owner, latch, write);
          const isHeldOpen = isMet && (takenAt.get(owner)?.filter((time) => time >= since).length ?? 0) >= TIMES_TAKEN;
          if (!isHeldShut && !isHeldOpen) continue;
          const effect = `${named(owner)}, which needs ${testInWords(probe)}, ${isMet ? "is taken again and again" : "stays shut"}`;
          subject.raise(
            "never-cleared",
            owner,
            `${latch.name} is set by “${write.name}” and never cleared, so ${effect}.`,
          );
        }
      }
    },
  };
}

/** A counter that has not got far enough yet holds nothing shut for good, and nor does a flag that is yet to be set. */
function isLatched(
  { agent, compilation, conditions }: Subject,
  owner: Element,
  { name }: Use,
  { value }: Write,
): boolean {
  if (value?.includes("+"))
    return [...conditions.get(owner)!.tests.values()].some(({ probe }) => new RegExp(`^${name}\\s*<`).test(probe.text));
  const variable = compilation.variables.find(({ about }) => about.name === name);
  return (
    !!variable &&
    agent.population.memory[agent.base + agent.population.program.allVariables[variable.index]!.slot] !==
      Number(variable.about.initial)
  );
}
