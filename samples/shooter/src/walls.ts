import type { LevelMap } from "@sortie/runtime/world";

/** Arcade physics knows no polygons, so whatever is solid in the level becomes boxes, to the nearest metre. */
export function solidBoxes(level: LevelMap): LevelMap["box"][] {
  const boxes: LevelMap["box"][] = [];
  for (let bottom = level.box.bottom; bottom < level.box.top; bottom++) {
    for (let left = level.box.left; left < level.box.right; left++) {
      let right = left;
      while (right < level.box.right && level.isSolid(right + 0.5, bottom + 0.5)) right++;
      if (right === left) continue;
      const below = boxes.find((box) => box.left === left && box.right === right && box.top === bottom);
      if (below) below.top++;
      else boxes.push({ left, right, bottom, top: bottom + 1 });
      left = right;
    }
  }
  return boxes;
}
