import { targetParam } from "../../schemas/catalogue/shared-params.ts";
import { Condition, type Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { Vector } from "./vector.ts";
import { cueStart, harmParams, nameOf, seconds, weapon } from "./weapon.ts";
import { ask, failBecause, headingTo, itself, type Presence, where } from "./world.ts";

const params = {
  target: targetParam,
  at: { type: "point", label: "Or at a place", description: "Such as lastKnown().", optional: true },
  windUp: seconds("Wind-up", 0.4, "It takes aim, as a warning."),
  shots: { type: "number", label: "Shots in a burst", min: 1, whole: true, default: 1 },
  every: seconds("Between shots", 0.15, "With 0 they all go at once."),
  recovery: seconds("Recovery", 0.4, "After the last shot."),
  speed: { type: "number", label: "Speed of a shot", unit: "m/s", min: 0.1, default: 16 },
  lead: {
    type: "number",
    label: "Lead",
    description: "With 1 it aims where a moving target will be, and with 0 where it is.",
    min: 0,
    max: 1,
    default: 0,
  },
  spread: {
    type: "number",
    label: "Spread",
    description: "The whole width of the fan in which each shot goes astray.",
    unit: "°",
    min: 0,
    max: 360,
    default: 0,
  },
  lobbed: {
    type: "boolean",
    label: "Lobbed",
    description: "It flies in an arc and comes down where it was aimed, as a grenade does.",
    default: false,
  },
  blast: {
    type: "number",
    label: "Blast",
    description: "It hurts every enemy this near to where it ends.",
    unit: "m",
    min: 0,
    default: 0,
  },
  ...harmParams,
} as const;

const MEMORY = {
  started: "number",
  windUp: "number",
  shots: "number",
  every: "number",
  recovery: "number",
  fired: "number",
  aim: "point",
} as const;

type Shooter = Node<typeof params, keyof typeof MEMORY>;

/** However an expression works out, a burst must end. */
const MOST_SHOTS = 1000;

/** When a shot from `body` would meet the target if that kept its velocity. One that outruns the shot is led by the time to where it is. */
function timeToMeet(code: Builder, body: Presence, target: Presence, speed: Value): Value {
  const offset = target.place.minus(body.place).kept();
  const surplus = code.keep(speed.times(speed).minus(target.velocity.dot(target.velocity)));
  const receding = code.keep(offset.dot(target.velocity));
  const root = code.apply("sqrt", [receding.times(receding).plus(surplus.times(offset.dot(offset)))]);
  return code.keep(surplus.isOver(0).choose(receding.plus(root).over(surplus), offset.length.over(speed)));
}

/** Aims anew. False, leaving the aim as it was, if its target is gone. */
function takesAim(code: Builder, node: Shooter, body: Presence, speed: Value): Condition {
  const { target, at, lead } = node.params;
  return Condition.after(() => {
    if (at && !target) {
      const place = Vector.of(code, at);
      code.if(place.isNowhere.not, () => code.set(node.memory.aim, place.point));
      return place.isNowhere.not;
    }
    const found = where(code, target ?? ask(code, "player"));
    code.if(found.isThere, () => {
      const time = lead.constant === 0 ? 0 : code.keep(timeToMeet(code, body, found, speed).times(lead));
      code.set(node.memory.aim, found.place.plus(found.velocity.times(time)).point);
    });
    return found.isThere;
  });
}

function astray(code: Builder, from: Vector, aim: Vector, spread: Value): Vector {
  if (spread.constant === 0) return aim;
  const { x: cos, y: sin } = Vector.along(code, code.keep(code.apply("random", [-0.5, 0.5]).times(spread)));
  const { x, y, z } = aim.minus(from).kept();
  return from.plus(new Vector(code, x.times(cos).minus(y.times(sin)), x.times(sin).plus(y.times(cos)), z));
}

const timeOfShot = ({ memory }: Shooter, number: Value) => memory.windUp.plus(memory.every.times(number));
const wholeTime = (node: Shooter) => timeOfShot(node, node.memory.shots.minus(1)).plus(node.memory.recovery);

export const shoot = defineRule({
  ...weapon,
  type: "shoot",
  label: "Shoot",
  icon: "crosshair",
  description:
    "Takes aim, fires a burst, recovers and succeeds, hit or miss. Fails if its target goes before the first shot.",
  params,
  memory: MEMORY,
  caption: ({ target, at, shots, lobbed }) =>
    `${lobbed === "yes" ? "Lob" : "Shoot"}${shots === "1" ? "" : ` ${shots}`} at ${target ?? at ?? "the player"}`,
  enter(code, node) {
    const { memory, params } = node;
    code.set(memory.started, code.clock);
    for (const time of ["windUp", "every", "recovery"] as const) code.set(memory[time], params[time].orZero.max(0));
    code.set(memory.shots, code.apply("floor", [params.shots.orZero.max(1).min(MOST_SHOTS)]));
    code.set(memory.fired, 0);
    code.if(takesAim(code, node, itself(code, node), code.keep(params.speed.orZero.max(0.1))).not, () =>
      failBecause(code, node, "no target"),
    );
    cueStart(code, node, params.target ?? 0, memory.windUp);
  },
  lower(code, node) {
    const { started, shots, fired } = node.memory;
    const { damage, blast, knockback, lobbed, spread } = node.params;
    const body = itself(code, node);
    const aim = Vector.in(code, node.memory.aim);
    const speed = code.keep(node.params.speed.orZero.max(0.1));
    code.if(fired.isUnder(shots), () => {
      code.if(takesAim(code, node, body, speed).not.and(fired.is(0)), () => failBecause(code, node, "no target"));
      ask(code, "face", headingTo(body, aim));
    });
    code.loop((leave) => {
      code.if(fired.isUnder(shots).and(code.hasPassed(started, timeOfShot(node, fired))).not, leave);
      code.set(fired, fired.plus(1));
      ask(code, "launch", astray(code, body.place, aim, spread), speed, damage, blast, knockback, lobbed, nameOf(node));
      code.stopIfLeaving(node);
    });
    code.if(code.hasPassed(started, wholeTime(node)), () => code.answer("success"));
    code.answer("running");
  },
  progress: (code, node) => code.clock.minus(node.memory.started).over(wholeTime(node)).orZero.min(1),
  show(code, node) {
    const { started, windUp, fired, shots, aim } = node.memory;
    const share = code.clock.minus(started).over(windUp).orZero.min(1);
    code.show(node, fired, shots, share, aim.part(0), aim.part(1), node.params.blast);
  },
});
