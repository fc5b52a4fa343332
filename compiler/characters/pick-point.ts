import { tagParam } from "../../schemas/catalogue/shared-params.ts";
import { NOWHERE } from "../../schemas/program/instructions.ts";
import { LoadError } from "../../schemas/program/program.ts";
import { MAP_STATES } from "../../schemas/program/world-operations.ts";
import { Condition, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import type { FunctionRule } from "../core/functions.ts";
import { defineRule } from "../core/rule.ts";
import { tickChild } from "../nodes/decorators.ts";
import { forEachCell, forEachWaypoint, RULED_OUT } from "./candidates.ts";
import { criteriaParam, type Measure, measureFor, needsThreat } from "./criteria.ts";
import { recall } from "./memory.ts";
import { Vector } from "./vector.ts";
import { ask, failBecause, inWorld, itself, nearestEnemy } from "./world.ts";

const params = {
  among: {
    type: "choice",
    label: "Among",
    choices: ["cells", "waypoints"],
    choiceLabels: { cells: "Cells round it", waypoints: "Waypoints" },
    default: "cells",
  },
  tag: { ...tagParam, onlyWith: ["among", "waypoints"] },
  within: { type: "number", label: "Within", description: "Walking, round walls.", unit: "m", min: 1, default: 16 },
  criteria: criteriaParam,
  threat: {
    type: "point",
    label: "Threat",
    description: "With none, the last known position, or else the nearest enemy.",
    optional: true,
  },
  apart: {
    type: "number",
    label: "Apart by",
    description: "A point this near to a teammate's is taken.",
    unit: "m",
    min: 0,
    default: 1.5,
  },
  except: {
    type: "variable",
    holds: ["list"],
    label: "Never one in",
    description: "A list of points, such as the places that the team has searched.",
    optional: true,
  },
  every: {
    type: "number",
    label: "Pick again every",
    description: "While its child runs. With none, it picks once.",
    unit: "s",
    min: 0,
    optional: true,
  },
  variable: { type: "variable", of: "point", label: "Also writes to", optional: true },
} as const;

/** A pick as it was made: what is shown must be what decided, however things have moved since. */
const MEMORY = {
  pickedAt: "number",
  originX: "number",
  originY: "number",
  threatX: "number",
  threatY: "number",
  within: "number",
  /** The place of the chosen among the candidates, from 1. */
  chosen: "number",
  hasWaited: "number",
} as const;

export type Picker = Node<typeof params, keyof typeof MEMORY>;

/** What each criterion gave the chosen. */
const partsOf = (node: Picker) => node.params.criteria.map((_, at) => node.field(`part${at}`));

const REASONS = Object.keys(RULED_OUT) as (keyof typeof RULED_OUT)[];

/** Its keeper may tick later than this agent, and the first map may take some ticks to make. */
function awaitMaps(code: Builder, node: Picker): void {
  const { hasWaited } = node.memory;
  for (const { by, map } of node.params.criteria) {
    if (by !== "influence") continue;
    const name = code.keep(map);
    const state = ask(code, "map state", name);
    const is = (word: (typeof MAP_STATES)[number]) => state.is(MAP_STATES.indexOf(word));
    code.if(is("ready").not, () => {
      const isComing = code.keep(is("coming").or(is("unknown").and(hasWaited.is(0))).asNumber);
      code.set(hasWaited, 1);
      code.explain(node, "no map", isComing, { text: name });
      code.if(isComing.isTrue, () => code.answer("running"));
      code.answer("failure");
    });
  }
}

function threatOf(code: Builder, node: Picker): Vector {
  const point = code.keep(node.params.threat ?? recall(code).place.point);
  const threat = Vector.in(code, point);
  if (!node.params.threat) code.if(threat.isNowhere, () => code.set(point, nearestEnemy(code).place.point));
  code.if(threat.isNowhere, () => failBecause(code, node, "no threat"));
  return threat;
}

/** Scores every candidate, and gives the best. A tie goes to the shorter walk. With none the node fails. */
function choose(code: Builder, node: Picker, origin: Vector, measures: Measure[]): Vector {
  const { memory, index, params } = node;
  const { among, tag = Value.text(""), except, criteria } = params;
  const best = { place: code.register(code.dimensions), score: code.keep(0), walk: code.keep(0) };
  const [number, chosen, score] = [code.keep(0), code.keep(0), code.register()];
  const ruledOut = REASONS.map(() => code.keep(0));
  const isExcepted = (place: Vector) =>
    except ? code.apply("contains", [except.index, place.point]).isTrue : Condition.of(false);
  ask(code, "begin pick", index, params.apart);

  function consider(place: Vector): void {
    const scored = code.label();
    const ruleOut = (isOut: Condition, reason: keyof typeof RULED_OUT) =>
      code.if(isOut, () => {
        const count = ruledOut[REASONS.indexOf(reason)]!;
        code.set(count, count.plus(1));
        code.set(score, RULED_OUT[reason]);
        code.goTo(scored);
      });
    code.set(number, number.plus(1));
    const walk = ask(code, "walk length", place, memory.within);
    ruleOut(walk.isUnder(Infinity).not, "out of reach");
    ruleOut(ask(code, "is taken", place).isTrue.or(isExcepted(place)), "taken");
    code.set(score, 0);
    const parts = measures.map(({ of, weight, isRequired }, at) => {
      const value = code.keep(of(place, walk));
      ruleOut(isRequired.and(value.is(0)), `no ${criteria[at]!.by}` as keyof typeof RULED_OUT);
      code.set(score, score.plus(weight.times(value)));
      return weight.times(value).plus(0);
    });
    const isBetter = score.isOver(best.score).or(score.is(best.score).and(walk.isUnder(best.walk)));
    code.if(score.isOver(RULED_OUT["out of reach"]).and(chosen.is(0).or(isBetter)), () => {
      code.set(chosen, number);
      code.set(best.place, place.point);
      code.set(best.score, score);
      code.set(best.walk, walk);
      for (const [at, part] of partsOf(node).entries()) code.set(part, parts[at]!);
    });
    code.place(scored);
    ask(code, "note score", index, score);
  }

  const tagged = code.keep(tag);
  if (among === "cells") forEachCell(code, origin, memory.within, consider);
  else forEachWaypoint(code, tagged, origin, memory.within, consider);
  code.if(chosen.is(0), () => {
    ask(code, "hold point", NOWHERE, NOWHERE, NOWHERE);
    code.forExplanation(() => {
      const inLevel = among === "cells" ? 1 : ask(code, "list waypoints", tagged, origin, Infinity);
      code.explain(node, "no point", { text: tagged }, inLevel, memory.within, ...ruledOut);
    });
    code.answer("failure");
  });
  code.set(memory.chosen, chosen);
  return Vector.in(code, best.place);
}

function pick(code: Builder, node: Picker): void {
  const { memory } = node;
  const { criteria, variable } = node.params;
  awaitMaps(code, node);
  const body = itself(code, node);
  const threat = criteria.some(needsThreat) ? threatOf(code, node) : body.place;
  code.set(memory.within, node.params.within.max(params.within.min));
  code.set(memory.pickedAt, code.clock);
  code.set(memory.originX, body.place.x);
  code.set(memory.originY, body.place.y);
  code.set(memory.threatX, threat.x);
  code.set(memory.threatY, threat.y);
  const lackPoint = () => failBecause(code, node, "no point to score by");
  const measures = criteria.map((each) => measureFor(code, each, { body, threat, within: memory.within, lackPoint }));
  const place = choose(code, node, body.place, measures);
  ask(code, "hold point", place);
  if (variable) code.assign(variable, place.point);
}

export const pickPoint = defineRule({
  ...inWorld,
  category: "tactics",
  capability: "tactics",
  type: "pick-point",
  label: "Pick point",
  icon: "locate-fixed",
  children: "one",
  startsWith: { type: "go-to", params: { target: { expr: "picked()" }, within: 0.5 } },
  description:
    "Scores the cells round it, or tagged waypoints, by cover, view, flank, distance and influence. Then it runs its child, for which picked() is the best point. Fails if every point is ruled out.",
  params,
  memory: MEMORY,
  caption: ({ among, tag, criteria }) =>
    `Best ${tag ?? (among === "cells" ? "cell" : "waypoint")}: ${criteria || "nearest"}`,
  prepare(node) {
    partsOf(node);
    const { except } = node.params;
    if (except && except.about.of !== "point")
      throw new LoadError(node.behaviour, node.id, `"${except.about.name}" must be a list of points.`);
  },
  enter(code, node) {
    for (const field of node.fields) code.set(field, 0);
  },
  lower(code, node) {
    const { chosen, pickedAt } = node.memory;
    const { every } = node.params;
    code.if(chosen.is(0).or(every ? code.hasPassed(pickedAt, every) : Condition.of(false)), () => pick(code, node));
    tickChild(code, node);
  },
  exit: (code, { index }) => void ask(code, "leave point", index),
  show(code, node) {
    const { chosen, originX, originY, threatX, threatY, within } = node.memory;
    const texts = [node.params.tag ?? Value.text(""), ...node.params.criteria.map(({ map }) => map)];
    const numbers = [chosen, originX, originY, threatX, threatY, within, ...partsOf(node)];
    code.show(node, ...numbers, ...texts.map((text) => ({ text })));
  },
});

export const picked: FunctionRule = {
  name: "picked",
  description: "The point that its latest Pick point chose. Nowhere if there is none.",
  params: [],
  returns: "point",
  lower: (code) => new Value(() => ask(code, "picked").at, code.dimensions),
};
