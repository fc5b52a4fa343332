import type { LevelObject } from "./formats/level-objects.ts";

/** What behaviours and scenarios call a level object. */
export function nameOfObject(object: Pick<LevelObject, "id" | "name">): string {
  return object.name || object.id;
}

export function findObject<Item extends Pick<LevelObject, "id" | "name">>(
  objects: readonly Item[],
  name: string,
): Item | undefined {
  return objects.find((object) => object.name === name) ?? objects.find((object) => object.id === name);
}
