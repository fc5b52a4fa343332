// The operations on what agents know: noises, memories and picked points.

import type { ElementRef } from "../../../schemas/formats/debugging.ts";
import { NOWHERE } from "../../../schemas/program/instructions.ts";
import { MAKERS, NOTICED } from "../../../schemas/program/world-operations.ts";
import {
  addNoise,
  blankMemory,
  certaintyOf,
  moveSpot,
  overwrite,
  recall,
  reportToChange,
  storable,
} from "../world/knowledge.ts";
import type { WorldMind } from "../world/state.ts";
import type { Call, Operations } from "./call.ts";
import { metresBetween } from "./enemies.ts";

const news = { ...blankMemory(), z: 0.5 };

const mindOf = ({ scene, agent }: Call) => scene.knowledge.minds[scene.knower(agent).id];
const mindToChange = ({ scene, agent }: Call) => scene.mindToChange(scene.knower(agent).id);

/** Only Sortie's own World keeps them, for the preview to show. */
function scoresOf(call: Call): Record<string, number[]> | undefined {
  if (!call.scene.isFlat) return undefined;
  const mind = mindToChange(call) as WorldMind;
  mind.scores ??= {};
  return mind.scores;
}

export const scoresKey = ({ behaviour, id }: ElementRef): string => `${behaviour}: ${id}`;

const keyOfPicker = (call: Call) => scoresKey(call.run.program.elements[call.number(0)]!);

export const MIND_OPERATIONS = {
  "make noise"(call) {
    const { scene, agent } = call;
    const place = call.place(0);
    if (scene.isFlat) place.z = 0;
    addNoise(scene.knowledge, place, call.number(3), scene.knower(agent), call.text(4));
  },
  noise(call) {
    const { noises } = call.scene.knowledge;
    const noise = noises[noises.length - 1 - call.number(0)];
    if (!noise) return;
    const { id, team } = call.scene.knower(call.agent);
    call.give(noise.serial);
    call.give(noise.time, 1);
    call.givePlace(2, noise);
    call.give(noise.carries, 5);
    call.give(
      MAKERS.indexOf(noise.by === id ? "itself" : noise.by !== 0 && noise.team === team ? "its team" : "another"),
      6,
    );
  },
  remember(call) {
    const { knowledge } = call.scene;
    const { id, team } = call.scene.knower(call.agent);
    const mind = mindToChange(call);
    moveSpot(news, call.place(0));
    news.time = knowledge.time;
    news.how = NOTICED[call.number(3)] ?? "seen";
    news.lasts = storable(call.number(4));
    news.by = id;
    mind.memory ??= blankMemory();
    overwrite(mind.memory, news);
    if (call.number(5) !== 0) overwrite(reportToChange(knowledge, team), news);
  },
  recall(call) {
    const { knowledge } = call.scene;
    const memory = recall(knowledge, call.scene.knower(call.agent));
    const own = mindOf(call)?.memory;
    call.givePlace(0, memory);
    call.give(certaintyOf(knowledge, memory), 3);
    call.give(own ? knowledge.time - own.time : -1, 4);
  },
  /** A teammate keeps its point while it is on the way there, and while it stands on it. */
  "begin pick"(call) {
    const { scene, taken } = call;
    const { id, team } = scene.knower(call.agent);
    call.apart = call.number(1);
    taken.length = 0;
    for (const [other, { picked }] of Object.entries(scene.knowledge.minds)) {
      const body = picked && Number(other) !== id && scene.find(Number(other));
      if (body && body.team === team && (picked.isHeld || metresBetween(scene, picked, body) < call.apart))
        taken.push(picked);
    }
    const scores = scoresOf(call);
    if (scores) scores[keyOfPicker(call)] = [];
  },
  "is taken"(call) {
    const place = call.place(0);
    call.give(Number(call.taken.some((point) => metresBetween(call.scene, point, place) < call.apart)));
  },
  "note score": (call) => void scoresOf(call)?.[keyOfPicker(call)]?.push(storable(call.number(1))),
  "hold point"(call) {
    const picked = { x: 0, y: 0, isHeld: true };
    moveSpot(picked, call.place(0));
    mindToChange(call).picked = picked.x === NOWHERE ? null : picked;
  },
  "leave point"(call) {
    const mind: Partial<WorldMind> | undefined = mindOf(call);
    if (mind?.picked) mind.picked.isHeld = false;
    delete mind?.scores?.[keyOfPicker(call)];
  },
  picked: (call) => call.givePlace(0, mindOf(call)?.picked),
} satisfies Operations<string>;
