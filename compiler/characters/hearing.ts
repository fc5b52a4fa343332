import { OP } from "../../schemas/program/instructions.ts";
import { MAKERS } from "../../schemas/program/world-operations.ts";
import type { Condition, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import { defineRule } from "../core/rule.ts";
import { notice, noticingParams, sense } from "./memory.ts";
import { Vector } from "./vector.ts";
import { aboutWorld, ask, failBecause, forEachEnemy, itself, type Presence } from "./world.ts";

/** Seconds. Footsteps are listened for this often, since each may take a search. */
const STRIDE = 0.2;
/** Seconds. A Listen that has just started still hears a noise this old. */
const ECHO = 0.1;

/** To say by how much a sound fell short, it is followed this many times as far as it carries. */
export const FOLLOWED = 4;

interface Noise {
  serial: Value;
  time: Value;
  place: Vector;
  carries: Value;
  isBy(maker: (typeof MAKERS)[number]): Condition;
}

/** The noises that are newer than `lastSerial`, the newest first. */
function forEachNoise(code: Builder, lastSerial: Value, write: (noise: Noise) => void): void {
  code.count(Infinity, (index, leave) => {
    const noise = ask(code, "noise", index);
    code.if(noise.part(0).isOver(lastSerial).not, leave);
    write({
      serial: noise.part(0),
      time: noise.part(1),
      place: Vector.in(code, noise, 2),
      carries: noise.part(5),
      isBy: (maker) => noise.part(6).is(MAKERS.indexOf(maker)),
    });
  });
}

/** Keeps, of the sounds that it is offered, the one with most carry left when it arrives. */
function ear(code: Builder, body: Presence) {
  const [place, mostLeft] = [code.register(code.dimensions), code.keep(0)];
  const likeliest = {
    carries: code.keep(0),
    gap: code.keep(Infinity),
    isStep: code.keep(0),
    place: code.keep(body.place.point),
  };
  function offer(from: Vector, loudness: Value, isStep: boolean): void {
    const carries = code.keep(loudness);
    const left = code.keep(carries.minus(ask(code, "sound length", from, carries.minus(mostLeft))));
    code.if(left.isOver(mostLeft), () => {
      code.set(place, from.point);
      code.set(mostLeft, left);
    });
    code.forExplanation(() => {
      const gap = code.keep(from.distanceTo(body.place));
      code.if(carries.isOver(0).and(gap.minus(carries).isUnder(likeliest.gap.minus(likeliest.carries))), () => {
        code.set(likeliest.carries, carries);
        code.set(likeliest.gap, gap);
        code.set(likeliest.place, from.point);
        code.set(likeliest.isStep, Number(isStep));
      });
    });
  }
  return { offer, hasHeard: mostLeft.isOver(0), place: Vector.in(code, place), likeliest };
}

export const listen = defineRule({
  ...sense,
  type: "listen",
  label: "Listen",
  icon: "ear",
  description:
    "Succeeds once it hears a noise, a shot or an enemy's footsteps. Sound goes round walls, not through them. It remembers where: lastKnown() is the place, and certainty() fades.",
  params: {
    keenness: {
      type: "number",
      label: "Keenness",
      description: "A factor on how far every sound carries to it.",
      min: 0,
      default: 1,
    },
    footsteps: {
      type: "number",
      label: "Footsteps carry",
      description: "For each m/s of an enemy's speed, so that one who creeps is quiet. With 0 it ignores them.",
      unit: "m",
      min: 0,
      default: 2,
    },
    ownTeam: {
      type: "boolean",
      label: "Hears its own team",
      description: "Their noises and shots count too, but never their footsteps.",
      default: false,
    },
    ...noticingParams,
  },
  lasting: { lastSerial: "number", lastStep: "number" },
  caption: ({ keenness }) => `Listen for sounds${keenness === "1" ? "" : `, keenness ${keenness}`}`,
  enter(code, { memory: { lastSerial } }) {
    const { time } = aboutWorld(code);
    forEachNoise(code, lastSerial, (noise) =>
      code.if(time.minus(noise.time).isOver(ECHO), () => code.set(lastSerial, noise.serial)),
    );
  },
  lower(code, node) {
    const { params, memory } = node;
    const body = itself(code, node);
    const { time, serial } = aboutWorld(code);
    const [keenness, ownTeam] = [code.keep(params.keenness), code.keep(params.ownTeam)];
    const { offer, hasHeard, place, likeliest } = ear(code, body);
    forEachNoise(code, memory.lastSerial, (noise) =>
      code.if(noise.isBy("another").or(noise.isBy("its team").and(ownTeam.isTrue)), () =>
        offer(noise.place, noise.carries.times(keenness), false),
      ),
    );
    code.set(memory.lastSerial, serial);

    // Each listener has a phase of its own, so that a crowd does not search in the same tick.
    const phase = body.id.times(0.618).combine(OP.REMAINDER, 1);
    const step = code.keep(code.apply("ceil", [time.over(STRIDE).plus(phase)]));
    code.if(step.is(memory.lastStep).not, () => {
      code.set(memory.lastStep, step);
      const perSpeed = code.keep(params.footsteps.times(keenness));
      code.if(perSpeed.isOver(0), () =>
        forEachEnemy(code, 0, perSpeed, (enemy) =>
          offer(enemy.place, perSpeed.times(enemy.velocity.onGround.length), true),
        ),
      );
    });

    code.if(hasHeard, () => notice(code, node, body, place, "heard"));
    code.forExplanation(() => {
      const { carries, gap, isStep } = likeliest;
      const way = code.keep(Infinity);
      code.if(gap.isUnder(carries), () =>
        code.set(way, ask(code, "sound length", Vector.in(code, likeliest.place), carries.times(FOLLOWED))),
      );
      code.explain(node, "unheard", carries, gap, way, isStep);
    });
    code.answer("running");
  },
  show: (code, node) => code.show(node, node.params.keenness, node.params.footsteps, node.params.ownTeam),
});

export const makeNoise = defineRule({
  ...sense,
  type: "make-noise",
  label: "Make noise",
  icon: "volume-2",
  description: "Makes a noise for those who Listen, and succeeds. Fails if its place is gone.",
  params: {
    carries: { type: "number", label: "Carries", description: "Round walls.", unit: "m", min: 0, default: 20 },
    at: {
      type: "point",
      label: "At",
      description: "Such as where a thrown stone lands. With none, where it is.",
      optional: true,
    },
    name: { type: "text", label: "Called", description: "For the inspector.", default: "noise" },
  },
  caption: ({ name, carries, at }) => `Make ${name}${at ? ` at ${at}` : ""}: ${carries}`,
  instant: true,
  lower(code, node) {
    const { params } = node;
    const [carries, name] = [code.keep(params.carries), code.keep(params.name)];
    const place = params.at ? Vector.of(code, params.at) : itself(code, node).place;
    code.if(place.isNowhere, () => failBecause(code, node, "no place"));
    ask(code, "make noise", place, carries, name);
    code.answer("success");
  },
});
