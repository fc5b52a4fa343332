import { ITSELF } from "../../schemas/program/world-operations.ts";
import { Condition, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import type { FunctionRule } from "../core/functions.ts";
import { defineRule } from "../core/rule.ts";
import { check, notice, noticingParams, sense } from "./memory.ts";
import { Vector } from "./vector.ts";
import {
  degreesBetween,
  forEachEnemy,
  headingTo,
  isClear,
  itself,
  nearestEnemy,
  type Presence,
  where,
} from "./world.ts";

const coneParams = {
  target: { type: "entity", label: "Only for", description: "With none, anybody of another team.", optional: true },
  range: { type: "number", label: "Range", unit: "m", min: 0, default: 15 },
  angle: {
    type: "number",
    label: "Field of view",
    description: "The cone's whole width. With 360 it sees all round.",
    unit: "°",
    min: 0,
    max: 360,
    default: 110,
  },
} as const;

/** At the side of the cone somebody is seen this much less well than straight ahead. */
const DIMMER_AT_THE_SIDE = 0.5;

/** Finds the nearest that it sees. With nobody, it explains that by the nearest enemy. */
function nearestSeen(code: Builder, node: Node<typeof coneParams>, body: Presence) {
  const { target } = node.params;
  const angle = code.keep(node.params.angle);
  const range = code.keep(node.params.range);
  const seen = { id: code.keep(0), place: code.register(code.dimensions), gap: code.keep(range), off: code.keep(0) };
  const gapTo = ({ place }: Presence) => code.keep(body.place.distanceTo(place));
  const degreesOff = ({ place }: Presence) => code.keep(degreesBetween(code, body.heading, headingTo(body, place)));
  function consider(other: Presence): void {
    const gap = gapTo(other);
    code.if(gap.isAtMost(seen.gap), () => {
      const off = degreesOff(other);
      const isOutsideCone = angle.isUnder(360).and(off.isOver(angle.over(2)));
      code.if(isOutsideCone.not.and(isClear(code, body.place, other.place)), () => {
        code.set(seen.id, other.id);
        code.set(seen.place, other.place.point);
        code.set(seen.gap, gap);
        code.set(seen.off, off);
      });
    });
  }
  function explainBy(other: Presence): void {
    code.explain(node, "unseen", other.id, gapTo(other), degreesOff(other), range, angle);
  }
  if (target) {
    const other = where(code, target);
    code.if(other.isThere, () => consider(other));
    code.if(seen.id.is(0), () => code.whileExplaining(() => explainBy(other)));
  } else {
    forEachEnemy(code, range, 0, consider);
    code.if(seen.id.is(0), () => code.forExplanation(() => explainBy(nearestEnemy(code))));
  }
  const nearness = Value.of(1).minus(seen.gap.over(range).orZero);
  const squareness = Value.of(1).minus(seen.off.over(angle.min(360).over(2)).orZero.times(DIMMER_AT_THE_SIDE));
  return { id: seen.id, place: Vector.in(code, seen.place), clarity: nearness.times(squareness) };
}

export const look = defineRule({
  ...sense,
  type: "look",
  label: "Look",
  icon: "scan-eye",
  description:
    "Watches a cone that walls block, and succeeds once it sees an enemy. It remembers where: lastKnown() is the place, and certainty() fades.",
  params: {
    ...coneParams,
    ...noticingParams,
    seen: {
      type: "variable",
      of: "entity",
      label: "Writes who to",
      description: "The nearest that it sees, or nobody.",
      optional: true,
    },
    clarity: {
      type: "variable",
      of: "number",
      label: "Writes how well to",
      description: "1 right in front of it, falling to 0 at the end of its range, and half that at the cone's side.",
      optional: true,
    },
  },
  caption: ({ target, range, angle }) => `Look${target ? ` for ${target}` : ""}: ${range}, ${angle}`,
  memory: { seen: "entity" },
  enter: (code, { memory }) => code.set(memory.seen, 0),
  lower(code, node) {
    const { params, memory } = node;
    const body = itself(code, node);
    const { id, place, clarity } = nearestSeen(code, node, body);
    const { seen: who, clarity: howWell } = params;
    // One who sees nobody must not wipe out what a teammate has just written to a shared variable.
    if (who) code.if(Condition.of(!who.isShared).or(id.isTrue).or(who.is(memory.seen)), () => code.assign(who, id));
    if (howWell) {
      const mayWrite = Condition.of(!howWell.isShared).or(id.isTrue).or(memory.seen.isTrue);
      code.if(mayWrite, () => code.assign(howWell, id.isTrue.choose(clarity, 0)));
    }
    code.set(memory.seen, id);
    code.if(id.isTrue, () => notice(code, node, body, place, "seen"));
    code.answer("running");
  },
  show: (code, node) =>
    code.show(node, node.params.range, node.params.angle, node.memory.seen, node.params.target ?? 0),
});

function seesSomebody(code: Builder, node: Node<typeof coneParams>): Condition {
  return Condition.after(() => {
    const body = where(code, ITSELF);
    const sees = Condition.after(() => nearestSeen(code, node, body).id.isTrue);
    return code.explained(body.isThere, node, "no body").and(sees);
  });
}

export const canSee = defineRule({
  ...sense,
  ...check(seesSomebody),
  type: "can-see",
  label: "Can see",
  icon: "eye",
  description: "True while an enemy is within a cone that walls block. Unlike Look, it remembers nothing.",
  params: coneParams,
  caption: ({ target, range, angle }) => `Sees ${target ?? "an enemy"}: ${range}, ${angle}`,
});

export const lineOfSight: FunctionRule = {
  name: "lineOfSight",
  description: "Whether no wall lies between two points or entities. False if either is gone.",
  params: ["point", "point"],
  returns: "boolean",
  lower: (code, args) =>
    Condition.after(() => {
      const [from, to] = args.map((arg) => Vector.in(code, code.keep(arg))) as [Vector, Vector];
      return from.isNowhere.or(to.isNowhere).not.and(isClear(code, from, to));
    }).asNumber,
};
