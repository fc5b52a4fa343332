// A level remembers each wall, checkpoint and start as "Make a race track" made it, to tell the designer's edits later.
import { getOwn } from "../../common/records.ts";
import { hashText } from "../../runtime/maths.ts";
import type { Level } from "../../schemas/formats/level.ts";
import { type LevelObject, levelObjectSchema } from "../../schemas/formats/level-objects.ts";

const FITTING_TYPES = ["wall", "checkpoint", "start"];

export function isFittingOf(routeId: string, id: string): boolean {
  return FITTING_TYPES.some((type) => id.startsWith(`${routeId}-${type}-`));
}

/** Parsing fills in defaults and orders the keys, so a save does not change the fingerprint. */
export function fingerprintOf(object: LevelObject): string {
  return hashText(JSON.stringify(levelObjectSchema.safeParse(object).data ?? object));
}

export function isAsMade(level: Level, object: LevelObject): boolean {
  return getOwn(level.editor?.fittings, object.id) === fingerprintOf(object);
}

/** The ids of a route's fittings that were changed or deleted since they were made, or that were made some other way. */
export function editedFittings(level: Level, routeId: string): string[] {
  const objects = new Map(level.objects?.map((object) => [object.id, object]));
  const ids = new Set([...objects.keys(), ...Object.keys(level.editor?.fittings ?? {})]);
  const fittings = [...ids].filter((id) => isFittingOf(routeId, id));
  // With all of them gone, the designer is starting again.
  if (!fittings.some((id) => objects.has(id))) return [];
  return fittings.filter((id) => {
    const object = objects.get(id);
    return !object || !isAsMade(level, object);
  });
}
