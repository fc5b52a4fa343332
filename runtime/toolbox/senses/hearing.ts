import type { LoadedNode } from "../../agents/definition.ts";
import { NOWHERE } from "../../agents/operations.ts";
import { distance, length, type Vector } from "../../maths/plane.ts";
import { enemiesNear } from "../world/enemies.ts";
import { isEnemy } from "../world/senses.ts";
import type { Noise } from "../world/state.ts";
import { defineSense, notice, noticingParams, type Run, sense, showMemory } from "./noticing.ts";
import { soundDistance, wayOfSound } from "./sound.ts";

const LAST_SERIAL = 0;
const LAST_STEP = 1;

/** Seconds. Footsteps are listened for this often, since each may take a search. */
const STRIDE = 0.2;
/** Seconds. A Listen that has just started still hears a noise this old. */
const ECHO = 0.1;
const MOST_ROWS = 5;
/** For the inspector, a sound is followed this many times as far as it carries, to say by how much it fell short. */
const FOLLOWED = 4;

const params = {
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
} as const;

type Listener = LoadedNode<typeof params>;

function matters({ body }: Run, noise: Noise, ownTeam: boolean): boolean {
  return noise.by !== body.id && (ownTeam || noise.by === 0 || noise.team !== body.team);
}

/** Of the sounds that are new, the one with most carry left when it arrives. */
function loudest(run: Run, node: Listener): Readonly<Vector> | undefined {
  const { body } = run;
  const { state, level } = body.world;
  const keenness = run.number(node.params.keenness);
  const ownTeam = run.boolean(node.params.ownTeam);
  let best: Readonly<Vector> | undefined;
  let bestLeft = 0;
  const lastSerial = run.getLasting(node, LAST_SERIAL);
  run.setLasting(node, LAST_SERIAL, state.serial);
  for (let i = state.noises.length - 1; i >= 0 && state.noises[i]!.serial > lastSerial; i--) {
    const noise = state.noises[i]!;
    if (!matters(run, noise, ownTeam)) continue;
    const carries = noise.carries * keenness;
    const left = carries - soundDistance(level, noise, body, carries - bestLeft);
    if (!(left > bestLeft)) continue;
    best = noise;
    bestLeft = left;
  }
  // Each listener has a phase of its own, so that a crowd does not search in the same tick.
  const step = Math.ceil(state.time / STRIDE + ((body.id * 0.618) % 1));
  if (step === run.getLasting(node, LAST_STEP)) return best;
  run.setLasting(node, LAST_STEP, step);
  const perSpeed = run.number(node.params.footsteps) * keenness;
  if (!(perSpeed > 0)) return best;
  const { list, count } = enemiesNear(body, 0, perSpeed);
  for (let i = 0; i < count; i++) {
    const other = list[i]!;
    if (!other.alive || !isEnemy(other, body)) continue;
    const carries = perSpeed * length(other.vx, other.vy);
    const left = carries - soundDistance(level, other, body, carries - bestLeft);
    if (!(left > bestLeft)) continue;
    best = other;
    bestLeft = left;
  }
  return best;
}

interface Sound {
  name: string;
  from: Readonly<Vector>;
  carries: number;
}

/** The recent noises and the present footsteps, those that come nearest to being heard first. */
function soundsAbout(run: Run, node: Listener): Sound[] {
  const { body } = run;
  const keenness = run.number(node.params.keenness);
  const perSpeed = run.number(node.params.footsteps) * keenness;
  const noises = body.world.state.noises
    .filter((noise) => matters(run, noise, run.boolean(node.params.ownTeam)))
    .map((noise) => ({ name: noise.name, from: noise, carries: noise.carries * keenness }));
  const steps = body.world.entities
    .filter((other) => other.alive && isEnemy(other, body))
    .map((other) => ({ name: "footsteps", from: other, carries: perSpeed * length(other.vx, other.vy) }));
  const shortfall = ({ from, carries }: Sound) => distance(from, body) - carries;
  return [...noises, ...steps].filter(({ carries }) => carries >= 0.05).sort((a, b) => shortfall(a) - shortfall(b));
}

function journeyOf({ body }: Run, { from, carries }: Sound): { metres: number; words: string } {
  const { level } = body.world;
  const straight = distance(from, body);
  if (straight > carries) return { metres: Infinity, words: `${straight.toFixed(1)} m away` };
  const metres = soundDistance(level, from, body, FOLLOWED * carries);
  if (metres === Infinity) return { metres, words: "walled off" };
  return { metres, words: `${metres.toFixed(1)} m ${level.canSee(from, body) ? "away" : "round walls"}` };
}

function whyUnheard(run: Run, node: Listener): string {
  const [sound] = soundsAbout(run, node);
  if (!sound) return "there is no sound to hear";
  const { metres, words } = journeyOf(run, sound);
  if (metres <= sound.carries) return "no new sound has reached it in this tick";
  return `the likeliest sound (${sound.name}) carries ${sound.carries.toFixed(1)} m, and is ${words}`;
}

export const listen = defineSense({
  ...sense,
  type: "listen",
  label: "Listen",
  icon: "ear",
  description:
    "Succeeds once it hears a noise, a shot or an enemy's footsteps. Sound goes round walls, not through them. It remembers where: lastKnown() is the place, and certainty() fades.",
  params,
  lasting: 2,
  caption: ({ keenness }) => `Listen for sounds${keenness === "1" ? "" : `, keenness ${keenness}`}`,
  enter(run, node) {
    const { noises, time } = run.body.world.state;
    for (let i = 0; i < noises.length && time - noises[i]!.time > ECHO; i++) {
      run.setLasting(node, LAST_SERIAL, Math.max(noises[i]!.serial, run.getLasting(node, LAST_SERIAL)));
    }
  },
  tick(run, node) {
    const place = loudest(run, node);
    if (place) return notice(run, node, place, "heard");
    if (run.isExplaining) run.explain(node, whyUnheard(run, node));
    return "running";
  },
  show(run, node, working) {
    const sounds = soundsAbout(run, node).slice(0, MOST_ROWS);
    if (sounds.length === 0) working.row({ label: "Silence", tone: "muted" });
    for (const sound of sounds) {
      const { metres, words } = journeyOf(run, sound);
      const isHeard = metres <= sound.carries;
      const tone = isHeard ? "warning" : "muted";
      if (metres < Infinity) working.line(wayOfSound(), { tone, dashed: !isHeard });
      working.circle(sound.from, sound.carries, { tone, dashed: true });
      const label = `${sound.name}, ${sound.carries.toFixed(0)} m`;
      working.row({ label, value: words, tone, marked: isHeard ? "heard" : undefined });
    }
    showMemory(run.body, "heard", working);
  },
});

export const makeNoise = defineSense({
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
  tick(run, node) {
    const { body } = run;
    const carries = run.number(node.params.carries);
    const name = run.text(node.params.name);
    const place = node.params.at ? run.point(node.params.at) : body;
    if (place.x === NOWHERE) {
      run.explain(node, "its place is nobody, or is gone");
      return "failure";
    }
    body.world.makeNoise(place, carries, { by: body, name });
    return "success";
  },
});
