// What a snapshot holds of a game's own world, as `knowledge`.
import { isRecord } from "../../../common/records.ts";
import { check, type Shape } from "../../agents/snapshot.ts";
import type { FormationState } from "../world/formations.ts";
import type { Knowledge, Mind, Spot } from "../world/knowledge.ts";

export interface OwnMind extends Mind {
  /** The world's time at its last tick. */
  tickedAt: number | null;
  /** Where it was when the sense `post` was first read. */
  post: Spot | null;
}

export interface OwnKnowledge extends Knowledge<OwnMind> {
  /** Empty until a verb first asks about them. */
  formations: (FormationState & { name: string })[];
}

export function blankKnowledge(): OwnKnowledge {
  return { time: 0, serial: 0, noises: [], minds: {}, reports: [], formations: [] };
}

const number = Number.isFinite as (value: unknown) => boolean;
const text = (value: unknown) => typeof value === "string";
const SPOT = { x: number, y: number, z: (z: unknown = 0) => number(z) };
const MEMORY = {
  ...SPOT,
  time: number,
  lasts: (lasts: unknown) => number(lasts) && (lasts as number) > 0,
  how: text,
  by: number,
};

const WHOLE: Shape = {
  time: number,
  serial: number,
  noises: [{ ...SPOT, serial: number, time: number, carries: number, by: number, team: text, name: text }],
  minds: isRecord,
  reports: [{ team: text, memory: MEMORY }],
  formations: [
    { ...SPOT, name: text, vx: number, vy: number, heading: number, scale: number, marker: number, holders: [number] },
  ],
};

const MIND: Record<keyof OwnMind, Shape> = {
  memory: MEMORY,
  picked: SPOT,
  struck: [number],
  tickedAt: number,
  post: SPOT,
};

/** A copy. Throws if it is damaged. */
export function readKnowledge(saved: unknown): OwnKnowledge {
  check(saved, WHOLE, "snapshot.knowledge");
  const knowledge: OwnKnowledge = JSON.parse(JSON.stringify(saved));
  for (const [id, mind] of Object.entries(knowledge.minds)) {
    check(mind, { tickedAt: (time) => time !== undefined }, `snapshot.knowledge.minds.${id}`);
    for (const [field, shape] of Object.entries(MIND)) {
      const value = mind[field as keyof OwnMind];
      if (value !== null && value !== undefined) check(value, shape, `snapshot.knowledge.minds.${id}.${field}`);
    }
  }
  return knowledge;
}
