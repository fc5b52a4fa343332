import type { Formation, FormationSlot } from "../../../schemas/formats/formation.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { add, distance, tidyPoint } from "../world/canvas/geometry.ts";
import { freshId } from "./ids.ts";

// Each of these changes the formation that it is given, which is a draft.

/** It is filled last. Returns its id. */
export function addSlot(formation: Formation, fields: { at: Point }): string {
  formation.slots ??= [];
  const id = freshId("slot", formation.slots);
  formation.slots.push({ ...fields, id, at: tidyPoint(fields.at) });
  return id;
}

export function addSlotCopies(formation: Formation, originals: readonly FormationSlot[], offset: Point): string[] {
  return originals.map((slot) => addSlot(formation, { ...structuredClone(slot), at: add(slot.at, offset) }));
}

export function moveSlots(formation: Formation, ids: readonly string[], offset: Point): void {
  for (const slot of formation.slots ?? []) if (ids.includes(slot.id)) slot.at = tidyPoint(add(slot.at, offset));
}

export function removeSlots(formation: Formation, ids: readonly string[]): void {
  if (formation.slots?.some(({ id }) => ids.includes(id)))
    formation.slots = formation.slots.filter(({ id }) => !ids.includes(id));
}

/** Adds each slot's image across an axis through the anchor, unless a slot is there already. */
export function mirrorSlots(formation: Formation, originals: readonly FormationSlot[], flipped: "x" | "y"): string[] {
  return originals.flatMap((slot) => {
    const at: Point = flipped === "x" ? [-slot.at[0], slot.at[1]] : [slot.at[0], -slot.at[1]];
    if (formation.slots?.some((other) => distance(other.at, at) < 0.01)) return [];
    return addSlot(formation, { ...structuredClone(slot), at });
  });
}

/** Gives a slot that place in the fill order, from 0. */
export function reorderSlot(formation: Formation, id: string, order: number): void {
  const { slots = [] } = formation;
  const index = slots.findIndex((slot) => slot.id === id);
  if (index >= 0 && index !== order) slots.splice(order, 0, ...slots.splice(index, 1));
}

/** The slots take the places in fill order, and keep their ranks and roles. Spare ones go; missing ones are added. */
export function arrangeSlots(formation: Formation, places: readonly Point[]): void {
  formation.slots?.splice(places.length);
  for (const [index, at] of places.entries()) {
    const slot = formation.slots?.[index];
    if (slot) slot.at = tidyPoint(at);
    else addSlot(formation, { at });
  }
}
