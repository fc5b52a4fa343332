// Where somebody was last noticed. Look and Listen write it, and the rest read it.
import { NOTICED } from "../../schemas/program/world-operations.ts";
import { Condition, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import type { FunctionRule } from "../core/functions.ts";
import { defineRule } from "../core/rule.ts";
import { Vector } from "./vector.ts";
import { ask, inWorld, type Presence } from "./world.ts";

export const sense = { ...inWorld, category: "senses", capability: "senses" } as const;

/** What Look and Listen do on noticing somebody. */
export const noticingParams = {
  keepsOn: {
    type: "boolean",
    label: "Keep on",
    description: "It never ends, so that it can run in the background, or in a Parallel beside the rest.",
    default: false,
  },
  remembers: {
    type: "number",
    label: "Remembers for",
    description: "Over this time certainty() fades from 1 to 0, and then lastKnown() is forgotten.",
    unit: "s",
    min: 0.1,
    default: 10,
  },
  tellsTeam: {
    type: "boolean",
    label: "Tells its team",
    description: "The whole team remembers the place.",
    default: false,
  },
} as const;

/** Remembers the place, and answers. */
export function notice(
  code: Builder,
  node: Node<typeof noticingParams>,
  body: Presence,
  place: Vector,
  how: (typeof NOTICED)[number],
): void {
  const { keepsOn, remembers, tellsTeam } = node.params;
  const lasts = remembers.orZero.max(noticingParams.remembers.min);
  ask(code, "remember", place, NOTICED.indexOf(how), lasts, tellsTeam);
  code.if(keepsOn.isTrue.not, () => code.answer("success"));
  code.explain(node, "noticed", NOTICED.indexOf(how), body.place.distanceTo(place));
  code.answer("running");
}

export function recall(code: Builder) {
  const memory = ask(code, "recall");
  return { place: Vector.in(code, memory), certainty: memory.part(3), age: memory.part(4) };
}

const remembersParams = {
  certainty: {
    type: "number",
    label: "Certainty above",
    description: "It fades from 1 to 0.",
    min: 0,
    max: 1,
    default: 0,
  },
} as const;

function isCertain(code: Builder, node: Node<typeof remembersParams>): Condition {
  return Condition.after(() => {
    const { certainty, age } = recall(code);
    const needed = code.keep(node.params.certainty);
    return code.explained(certainty.isOver(needed), node, "uncertain", certainty, needed, age);
  });
}

/** The part of a rule that makes it a check of `test`. */
export function check<Own>(test: (code: Builder, node: Own) => Condition) {
  return {
    lookAhead: "check",
    instant: true,
    admits: test,
    lower(code: Builder, node: Own): void {
      code.if(test(code, node), () => code.answer("success"));
      code.answer("failure");
    },
  } as const;
}

export const remembers = defineRule({
  ...sense,
  ...check(isCertain),
  type: "remembers",
  label: "Remembers",
  icon: "map-pin-search",
  description: "True while it remembers where Look or Listen last noticed somebody. That place is lastKnown().",
  params: remembersParams,
  caption: ({ certainty }) => (certainty === "0" ? "Remembers a place" : `Certainty above ${certainty}`),
});

export const lastKnown: FunctionRule = {
  name: "lastKnown",
  description: "Where it, or a teammate who tells, last saw or heard somebody. Nowhere once that has faded.",
  params: [],
  returns: "point",
  lower: (code) => new Value(() => ask(code, "recall").at, code.dimensions),
};

export const certainty: FunctionRule = {
  name: "certainty",
  description: "How fresh lastKnown() is: 1 on seeing or hearing somebody, fading to 0.",
  params: [],
  returns: "number",
  lower: (code) => new Value(() => recall(code).certainty.load(code)),
};
