// What a player must see of every enemy, watched or not: where it looks, what it is about to hit, and where it aims.
import { PHASES } from "../../compiler/characters/attack.ts";
import { SHAPES } from "../../compiler/characters/hit-shapes.ts";
import { workingOf } from "../../runtime/debug.ts";
import type { Agent, Point } from "../../runtime/index.ts";
import { clamp } from "../../runtime/maths.ts";
import type { Actor } from "../stage/actor.ts";
import type { Threat } from "../stage/frame.ts";
import { outlineOfSight } from "./sight.ts";

/** Each takes the values that its rule's `show` gives. */
const READERS: Record<string, (values: number[], actor: Actor) => Threat | undefined> = {
  attack: ([phase = 0, share = 0, shape = 0, reach = 0, size = 0, ahead = 0]) => {
    return { kind: "swing", phase: PHASES[phase]!, share, shape: SHAPES[shape]!, reach, size, ahead };
  },
  shoot: ([fired, , share = 0, x = 0, y = 0, blast = 0]) =>
    fired === 0 ? { kind: "aim", share, at: [x, y], blast } : undefined,
  look([range = 0, angle = 0], actor) {
    const outline = outlineOfSight(actor, range, clamp(angle, 0, 360)).map(({ x, y }): Point => [x, y]);
    return { kind: "cone", outline };
  },
};

export function threatsOf(agent: Agent | undefined, actor: Actor, withSight: boolean): Threat[] {
  const isWanted = (type: string) => type in READERS && (withSight || type !== "look");
  if (!agent?.population.program.source.operations.includes("where")) return [];
  return workingOf(agent, ({ type }) => isWanted(type)).flatMap(({ type = "", facts }) => {
    // The first is the fact's own number.
    return (facts && READERS[type]?.(facts.slice(1).map(Number), actor)) ?? [];
  });
}
