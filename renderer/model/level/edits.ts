import type { Level } from "../../../schemas/formats/level.ts";
import type { LevelObject, LevelObjectOf, LevelObjectType } from "../../../schemas/formats/level-objects.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { type ListedLink, targetOfLink } from "../../../schemas/waypoint-links.ts";
import { add, tidyPoint } from "../world/canvas/geometry.ts";
import { positionOf, verticesOf } from "../world/objects/shapes.ts";
import { freshId } from "./ids.ts";
import { isLayer, type Layer, OBJECT_TYPES } from "./object-types.ts";

// Each of these changes the level that it is given, which is a draft.

export function findObject<Type extends LevelObjectType = LevelObjectType>(
  level: Level | undefined,
  id: string | undefined,
  type?: Type,
): LevelObjectOf<Type> | undefined {
  return level?.objects?.find(
    (object): object is LevelObjectOf<Type> => object.id === id && (type === undefined || object.type === type),
  );
}

export function setLayer(level: Level, flag: "hidden" | "locked", layer: Layer, on: boolean): void {
  if (isLayer(level, flag, layer) === on) return;
  const others = (level.editor?.[flag] ?? []).filter((each) => each !== layer);
  level.editor = { ...level.editor, [flag]: on ? [...others, layer] : others };
}

/** Opens its layer, as something added out of sight would seem lost. Returns its id. */
export function addObject(level: Level, type: LevelObjectType, fields: object): string {
  level.objects ??= [];
  const id = freshId(type, level.objects);
  level.objects.push({ ...fields, id, type } as LevelObject);
  for (const flag of ["hidden", "locked"] as const) setLayer(level, flag, OBJECT_TYPES[type].layer, false);
  return id;
}

export function moveObjects(level: Level, ids: readonly string[], offset: Point): void {
  const moved = (point: Point) => tidyPoint(add(point, offset));
  for (const object of level.objects ?? []) {
    if (!ids.includes(object.id)) continue;
    const at = positionOf(object);
    Object.assign(object, at ? { at: moved(at) } : { points: verticesOf(object)?.map(moved) });
  }
}

type Waypoint = LevelObjectOf<"waypoint">;

function listedLink(from: Waypoint, toId: string): ListedLink | undefined {
  return from.links?.find((link) => targetOfLink(link) === toId);
}

function dropLinks(from: Waypoint, ids: readonly string[]): void {
  const kept = from.links?.filter((link) => !ids.includes(targetOfLink(link)));
  if (kept?.length !== from.links?.length) from.links = kept;
}

/** Links and branches that led to them go too. */
export function removeObjects(level: Level, ids: readonly string[]): void {
  if (!level.objects?.some((object) => ids.includes(object.id))) return;
  level.objects = level.objects.filter((object) => !ids.includes(object.id));
  for (const object of level.objects) {
    if (object.type === "route" && object.branchOf && ids.includes(object.branchOf)) delete object.branchOf;
    if (object.type === "waypoint") dropLinks(object, ids);
  }
}

function freshName(name: string, level: Level): string {
  const stem = name.replace(/ \d+$/, "");
  let fresh = name;
  for (let number = 2; level.objects?.some((object) => object.name === fresh); number++) fresh = `${stem} ${number}`;
  return fresh;
}

/** References among the originals lead to the copies. Others are kept, if this level has what they name. */
export function addCopies(level: Level, originals: readonly LevelObject[], offset: Point): string[] {
  const known = new Set(level.objects?.map((object) => object.id));
  const copies = new Map<string, string>();
  for (const original of originals) {
    const name = original.name ? { name: freshName(original.name, level) } : {};
    copies.set(original.id, addObject(level, original.type, { ...structuredClone(original), ...name }));
  }
  const target = (id: string) => copies.get(id) ?? (known.has(id) ? id : undefined);
  const ids = [...copies.values()];
  for (const copy of ids.map((id) => findObject(level, id))) {
    if (copy?.type === "waypoint" && copy.links) {
      copy.links = copy.links.flatMap((link): ListedLink[] => {
        const to = target(targetOfLink(link));
        return to === undefined ? [] : [typeof link === "string" ? to : { ...link, to }];
      });
    }
    if (copy?.type === "route" && copy.branchOf) copy.branchOf = target(copy.branchOf);
  }
  moveObjects(level, ids, offset);
  return ids;
}

/** A new link runs both ways. Either end may list it. */
export function setLink(level: Level, fromId: string, toId: string, linked: boolean): void {
  const [from, to] = [findObject(level, fromId, "waypoint"), findObject(level, toId, "waypoint")];
  if (!from || !to || fromId === toId) return;
  if (!linked) {
    dropLinks(from, [toId]);
    dropLinks(to, [fromId]);
  } else if (!listedLink(from, toId) && !listedLink(to, fromId)) from.links = [...(from.links ?? []), toId];
}

/** Lists the link at `fromId` alone, and as a plain id if that says it all. */
export function changeLink(level: Level, fromId: string, toId: string, oneWay: boolean, cost: number): void {
  const [from, to] = [findObject(level, fromId, "waypoint"), findObject(level, toId, "waypoint")];
  const old = from && to && (listedLink(from, toId) ?? listedLink(to, fromId));
  if (!from || !old) return;
  const { oneWay: _oneWay, cost: _cost, ...unknown } = typeof old === "string" ? { to: toId } : old;
  const link = { ...unknown, to: toId, ...(oneWay && { oneWay }), ...(cost !== 1 && { cost }) };
  setLink(level, fromId, toId, false);
  from.links = [...(from.links ?? []), Object.keys(link).length === 1 ? toId : link];
}

/** A loop keeps its first point. Its branches turn with it, or they would lead the wrong way. */
export function reverseRoute(level: Level, id: string): void {
  for (const route of level.objects ?? []) {
    if (route.type !== "route" || (route.id !== id && route.branchOf !== id)) continue;
    const kept = route.looped ? 1 : 0;
    route.points = [...route.points.slice(0, kept), ...route.points.slice(kept).reverse()];
  }
}
