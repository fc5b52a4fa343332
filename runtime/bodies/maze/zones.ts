import { isInPolygon } from "../../maths/plane.ts";
import type { LevelMap } from "../../toolbox/world/level-map.ts";
import { livingPlayer } from "../../toolbox/world/senses.ts";
import { defineMazeNode, forMazes, type MazeBody } from "./body.ts";

export function isInZone(level: LevelMap, name: string, x: number, y: number): boolean {
  const zone = level.named("zone", name);
  return !!zone && isInPolygon(x, y, zone.points);
}

export const keepWithin = defineMazeNode({
  ...forMazes,
  type: "keep-within",
  label: "Keep within",
  category: "decorators",
  children: "one",
  icon: "fence",
  needs: "zone",
  description: "Its child decides freely, but the body refuses any step out of a zone.",
  params: {
    zone: {
      type: "text",
      label: "Zone",
      description: "With none, the one in which it spawned.",
      refersTo: { object: "zone" },
      default: "",
    },
  },
  lookAhead: "child",
  caption: ({ zone }) => `Never leaves ${zone ?? "its territory"}`,
  tick(run, node) {
    run.body.controls.fence = run.text(node.params.zone) || run.body.territory;
    return run.tick(node.children[0]!);
  },
});

/** The id of the first zone that holds a point, or "". */
export function zoneAt(level: LevelMap, x: number, y: number): string {
  return level.all("zone").find(({ points }) => isInPolygon(x, y, points))?.id ?? "";
}

export function isPlayerInTerritory(body: MazeBody): boolean {
  const player = livingPlayer(body);
  return !!player && isInZone(body.world.level, body.territory, player.x, player.y);
}
