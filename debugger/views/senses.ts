// What Look and Listen show.
import { FOLLOWED } from "../../compiler/characters/hearing.ts";
import {
  certaintyOf,
  isEnemy,
  type Memory,
  recall,
  sightingOf,
  soundDistance,
  wayOfSound,
} from "../../runtime/debug.ts";
import type { Working } from "../../runtime/index.ts";
import { clamp, distance, length, type Vector } from "../../runtime/maths.ts";
import type { Body } from "../../runtime/world.ts";
import { outlineOfSight } from "../../simulator/game/sight.ts";
import type { View } from "./view.ts";

const MOST_ROWS = 5;

/** Only the sense that made a memory draws it, so that two side by side do not both. */
function showMemory(body: Body, how: Memory["how"], working: Working): void {
  const { state } = body.world;
  const memory = recall(state, body);
  if (!memory) return;
  const certainty = certaintyOf(state, memory);
  const isOwn = memory.by === body.id;
  const label = `Last ${memory.how}${isOwn ? "" : " by its team"}`;
  working.row({ label, value: state.time - memory.time, unit: "s ago" });
  working.row({ label: "Certainty", value: certainty, bar: certainty });
  if (certainty === 1 || (isOwn && memory.how !== how)) return;
  working.point(memory, { tone: "warning" });
  working.circle(memory, body.radius * (1 + 4 * (1 - certainty)), {
    tone: "warning",
    dashed: true,
    label: isOwn ? `${label} ${Math.round(100 * certainty)} %` : label,
  });
}

export const showLook: View = ({ node, values: [range = 0, width = 0, seen = 0, target], body, working }) => {
  if (!body)
    return working.row(
      seen ? { label: "Sees", entity: seen, value: "seen", tone: "bad" } : { label: "It sees nobody", tone: "muted" },
    );
  const angle = clamp(width, 0, 360);
  const others = body.world.entities
    .filter((other) => other.alive && (node.params.target ? other.id === target : isEnemy(other, body)))
    .sort((a, b) => distance(body, a) - distance(body, b));
  const seesAny = others.some((other) => sightingOf(body, other, range, angle) === "seen");
  working.line(outlineOfSight(body, range, angle), { tone: seesAny ? "bad" : "goal", filled: true });
  for (const other of others.slice(0, MOST_ROWS)) {
    const sighting = sightingOf(body, other, range, angle);
    const label = `${other === body.world.player ? "Player" : "Enemy"} at ${distance(body, other).toFixed(1)} m`;
    working.row({ label, value: sighting, tone: sighting === "seen" ? "bad" : "muted" });
    if (sighting === "seen") working.line([body, other], { tone: "bad" });
  }
  showMemory(body, "seen", working);
};

interface Sound {
  name: string;
  from: Readonly<Vector>;
  carries: number;
}

/** The recent noises and the present footsteps, those that come nearest to being heard first. */
function soundsAbout(body: Body, [keenness = 0, footsteps = 0, ownTeam]: number[]): Sound[] {
  const noises = body.world.state.noises
    .filter(({ by, team }) => by !== body.id && (ownTeam || by === 0 || team !== body.team))
    .map((noise) => ({ name: noise.name, from: noise, carries: noise.carries * keenness }));
  const steps = body.world.entities
    .filter((other) => other.alive && isEnemy(other, body))
    .map((other) => ({ name: "footsteps", from: other, carries: footsteps * keenness * length(other.vx, other.vy) }));
  const shortfall = ({ from, carries }: Sound) => distance(from, body) - carries;
  return [...noises, ...steps].filter(({ carries }) => carries >= 0.05).sort((a, b) => shortfall(a) - shortfall(b));
}

function journeyOf(body: Body, { from, carries }: Sound): { metres: number; words: string } {
  const { level } = body.world;
  const straight = distance(from, body);
  if (straight > carries) return { metres: Infinity, words: `${straight.toFixed(1)} m away` };
  const metres = soundDistance(level, from, body, FOLLOWED * carries);
  if (metres === Infinity) return { metres, words: "walled off" };
  return { metres, words: `${metres.toFixed(1)} m ${level.canSee(from, body) ? "away" : "round walls"}` };
}

export const showListen: View = ({ values, body, working }) => {
  if (!body) return;
  const sounds = soundsAbout(body, values).slice(0, MOST_ROWS);
  if (sounds.length === 0) working.row({ label: "Silence", tone: "muted" });
  for (const sound of sounds) {
    const { metres, words } = journeyOf(body, sound);
    const isHeard = metres <= sound.carries;
    const tone = isHeard ? "warning" : "muted";
    if (metres < Infinity) working.line(wayOfSound(), { tone, dashed: !isHeard });
    working.circle(sound.from, sound.carries, { tone, dashed: true });
    const label = `${sound.name}, ${sound.carries.toFixed(0)} m`;
    working.row({ label, value: words, tone, marked: isHeard ? "heard" : undefined });
  }
  showMemory(body, "heard", working);
};
