import { EVENT_COUNT } from "../../schemas/program/instructions.ts";
import { Condition, Value } from "../code/values.ts";
import { type Builder, fixedRegister } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import { eventAt } from "../core/event-data.ts";
import { defineRule } from "../core/rule.ts";
import { hears } from "../machine/enabled.ts";
import { SHAPES, shapeOf, shapeParams } from "./hit-shapes.ts";
import { Vector } from "./vector.ts";
import { cueStart, harmParams, nameOf, seconds, weapon } from "./weapon.ts";
import {
  aboutWorld,
  ask,
  failBecause,
  forEachEnemy,
  headingTo,
  isClear,
  itself,
  type Presence,
  where,
} from "./world.ts";

export const PHASES = ["wind-up", "active", "recovery"] as const;
const [WIND_UP, ACTIVE, RECOVERY, OVER] = [0, 1, 2, 3];

/** Seconds. An animation event that has not come by then never will. */
export const LONGEST_PHASE = 10;

const inSeconds = { onlyWith: ["timing", "seconds", "events"] } as const;
const frames = <const Usual extends number>(label: string, usual: Usual) =>
  ({
    type: "number",
    label,
    unit: "frames",
    min: 0,
    whole: true,
    default: usual,
    onlyWith: ["timing", "frames"],
  }) as const;
const endedBy = <const Usual extends string>(label: string, usual: Usual) =>
  ({ type: "event", label, default: usual, onlyWith: ["timing", "events"] }) as const;

const params = {
  timing: {
    type: "choice",
    label: "Timed by",
    description: "The preview has no animations, so there the seconds stand in for their events.",
    choices: ["seconds", "frames", "events"],
    choiceLabels: { seconds: "Seconds", frames: "Frames", events: "The game's animation events" },
    default: "seconds",
  },
  windUp: { ...seconds("Wind-up", 0.5, "The warning: it hurts nobody yet."), ...inSeconds },
  active: { ...seconds("Active", 0.15, "Its shape hurts each enemy that it touches, once."), ...inSeconds },
  recovery: { ...seconds("Recovery", 0.5, "It stands open to a counter."), ...inSeconds },
  windUpFrames: frames("Wind-up", 30),
  activeFrames: frames("Active", 9),
  recoveryFrames: frames("Recovery", 30),
  frameRate: { type: "number", label: "Frames a second", min: 1, default: 60, onlyWith: ["timing", "frames"] },
  activeOn: endedBy("Active on", "attack.active"),
  recoveryOn: endedBy("Recovery on", "attack.recovery"),
  endsOn: endedBy("Ends on", "attack.end"),
  ...shapeParams,
  ...harmParams,
  target: {
    type: "entity",
    label: "Turns to",
    description: "As the wind-up starts. With none, it strikes the way that it faces.",
    optional: true,
  },
  tracks: {
    type: "boolean",
    label: "Keeps turning",
    description: "It follows that target all through the wind-up, and so is harder to dodge.",
    default: false,
  },
  lunge: { type: "number", label: "Lunges at", description: "While it is active.", unit: "m/s", default: 0 },
} as const;

const MEMORY = {
  phase: "number",
  phaseStarted: "number",
  windUp: "number",
  active: "number",
  recovery: "number",
  heading: "number",
  /** The number by which the world knows whom it has struck. 0 until it is first active. */
  swing: "number",
  goesByEvents: "boolean",
  /** The seconds for which it has lunged. */
  lunged: "number",
} as const;

type Attack = Node<typeof params, keyof typeof MEMORY>;

function lengthOfPhase({ memory: { phase, windUp, active, recovery } }: Attack): Value {
  return phase.is(WIND_UP).choose(windUp, phase.is(ACTIVE).choose(active, recovery));
}

function hasCome(code: Builder, events: string[]): Condition {
  return new Condition((_code, ifTrue, ifFalse) => {
    code.count(fixedRegister(EVENT_COUNT), (index) =>
      code.if(hears(events, eventAt(code, index)("name")), () => code.goTo(ifTrue)),
    );
    code.goTo(ifFalse);
  });
}

/** Goes on from `phase` if that is over. What is left of a tick counts towards the next, so that phases do not drift. */
function advance(code: Builder, node: Attack, phase: number): void {
  const { memory, params } = node;
  const length = [memory.windUp, memory.active, memory.recovery][phase]!;
  const goOn = (started: Value) => () => {
    code.set(memory.phaseStarted, started);
    code.set(memory.phase, phase + 1);
  };
  const byTime = () => code.if(code.hasPassed(memory.phaseStarted, length), goOn(memory.phaseStarted.plus(length)));
  // An animation that ends is no longer active, whether or not it has said so.
  const events = [[params.activeOn], [params.recoveryOn, params.endsOn], [params.endsOn]][phase]!;
  // The events of the tick on which it starts are those of an earlier attack.
  const isOwn = phase === WIND_UP ? code.clock.isOver(memory.phaseStarted) : Condition.of(true);
  const byEvent = () =>
    code.if(isOwn.and(hasCome(code, events)), goOn(code.clock), () =>
      code.if(code.hasPassed(memory.phaseStarted, LONGEST_PHASE), () => failBecause(code, node, "no animation", phase)),
    );
  const goesByEvents = Condition.of(params.timing === "events").and(memory.goesByEvents.isTrue);
  code.if(memory.phase.is(phase), () => code.if(goesByEvents, byEvent, byTime));
}

function strikeAll(code: Builder, node: Attack, body: Presence): void {
  const { memory, params } = node;
  const shape = shapeOf(code, params, body);
  code.if(memory.swing.is(0), () => code.set(memory.swing, ask(code, "begin swing")));
  forEachEnemy(code, shape.extent, 0, (victim) =>
    code.if(shape.touches(victim).and(isClear(code, body.place, victim.place)), () => {
      const outwards = Vector.along(code, code.keep(headingTo(body, victim.place)));
      const place = victim.place.minus(outwards.times(victim.radius));
      const push = outwards.times(code.keep(params.knockback));
      ask(code, "strike", memory.swing, victim.id, params.damage, place, push, nameOf(node));
      code.stopIfLeaving(node);
    }),
  );
}

/** A tick may be longer than what is left of the active phase, as with a think rate. It then goes slower, and so no further. */
function lunge(code: Builder, { memory, params }: Attack, body: Presence): void {
  const left = memory.active.minus(memory.lunged).max(0);
  const share = memory.goesByEvents.isTrue.choose(1, left.over(code.dt).orZero.min(1));
  ask(code, "move", Vector.along(code, body.heading).times(code.keep(params.lunge.times(share))), 1);
  code.set(memory.lunged, memory.lunged.plus(code.dt));
}

function aimAtTarget(code: Builder, node: Attack, body: Presence): void {
  if (!node.params.target) return;
  const target = where(code, node.params.target);
  code.if(target.isThere, () => code.set(node.memory.heading, headingTo(body, target.place)));
}

const shareOfPhase = (code: Builder, node: Attack): Value =>
  code.clock.minus(node.memory.phaseStarted).over(lengthOfPhase(node)).orZero.min(1);

export const attack = defineRule({
  ...weapon,
  type: "attack",
  label: "Attack",
  icon: "sword",
  description:
    "Winds up, strikes, recovers and succeeds, hit or miss. While it is active, its shape hurts each enemy that it touches once, but not through a wall. Mark it committed, so that nothing cuts it short.",
  params,
  memory: MEMORY,
  caption: ({ name, shape, reach, damage }) => `${name ?? "Strike"}: ${shape} of ${reach}, ${damage} damage`,
  enter(code, node) {
    const { memory, params } = node;
    for (const field of node.fields) code.set(field, 0);
    const rate = params.timing === "frames" ? code.keep(params.frameRate.max(1)) : undefined;
    for (const phase of ["windUp", "active", "recovery"] as const)
      code.set(memory[phase], (rate ? params[`${phase}Frames`].over(rate) : params[phase]).orZero.max(0));
    if (params.timing === "events") code.set(memory.goesByEvents, aboutWorld(code).lacksAnimations.is(0).asNumber);
    code.set(memory.phaseStarted, code.clock);
    const body = itself(code, node);
    code.set(memory.heading, body.heading);
    aimAtTarget(code, node, body);
    cueStart(code, node, params.target ?? 0, memory.windUp);
  },
  lower(code, node) {
    const { memory, params } = node;
    const body = itself(code, node);
    advance(code, node, WIND_UP);
    // However short the active phase is, it strikes once.
    code.if(memory.swing.isTrue, () => advance(code, node, ACTIVE));
    code.if(memory.phase.is(WIND_UP).and(params.tracks.isTrue), () => aimAtTarget(code, node, body));
    code.if(memory.phase.is(ACTIVE), () => {
      const isFirst = code.keep(memory.swing.is(0).asNumber);
      strikeAll(code, node, body);
      if (params.lunge.constant !== 0) lunge(code, node, body);
      // An event is there for one tick only.
      code.if(isFirst.isTrue.and(memory.goesByEvents.isTrue), () => advance(code, node, ACTIVE));
    });
    if (params.lunge.constant !== 0) code.if(memory.phase.is(RECOVERY), () => ask(code, "move", 0, 0, 0, 1));
    advance(code, node, RECOVERY);
    code.if(memory.phase.is(OVER), () => code.answer("success"));
    ask(code, "face", memory.heading);
    code.answer("running");
  },
  exit(code, { memory, params }) {
    code.if(memory.swing.isTrue, () => ask(code, "end swing", memory.swing));
    // Cut short, or with no recovery, it must not slide on at the lunge's speed.
    if (params.lunge.constant !== 0) code.if(memory.lunged.isTrue, () => ask(code, "move", 0, 0, 0, 1));
  },
  progress(code, node) {
    const { phase, windUp, active, recovery } = node.memory;
    const before = phase.is(WIND_UP).choose(0, phase.is(ACTIVE).choose(windUp, windUp.plus(active)));
    const done = before.plus(shareOfPhase(code, node).times(lengthOfPhase(node)));
    return done.over(windUp.plus(active).plus(recovery)).orZero;
  },
  show(code, node) {
    const { shape, reach, angle, width, ahead } = node.params;
    const sizes = [reach, shape === "box" ? width : angle, ahead];
    code.show(node, node.memory.phase, shareOfPhase(code, node), Value.of(SHAPES.indexOf(shape)), ...sizes);
  },
});
