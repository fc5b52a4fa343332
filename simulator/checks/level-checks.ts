import { LevelMap } from "../../runtime/world.ts";
import type { Findings, Surroundings } from "../../schemas/checks/context.ts";
import type { Level } from "../../schemas/formats/level.ts";
import { nameOfObject } from "../../schemas/level-names.ts";

const MUST_BE_FREE: ReadonlySet<string> = new Set(["waypoint", "start", "marker", "objective", "spawner"]);

/** What is wrong with a level that only its geometry shows. */
export function checkLevelSpace(findings: Findings, level: Level, _around: Surroundings): void {
  const map = LevelMap.of(level);
  const { left, right, bottom, top } = map.box;
  for (const [index, object] of (level.objects ?? []).entries()) {
    if (!MUST_BE_FREE.has(object.type) || !("at" in object)) continue;
    const [x, y] = object.at as [number, number];
    if (!map.isSolid(x, y)) continue;
    const where = x < left || x > right || y < bottom || y > top ? "outside the level's bounds" : "inside a wall";
    findings.warning(["objects", index, "at"], `The ${object.type} "${nameOfObject(object)}" is ${where}.`, object.id);
  }
}
