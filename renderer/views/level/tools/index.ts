import type { LevelObjectType } from "../../../../schemas/formats/level-objects.ts";
import type { Tool } from "../board/types.ts";
import { formationTool, slotTool } from "./formation-tools.ts";
import { lineTool } from "./line-tool.ts";
import { firstAgentType, pointTool } from "./point-tool.ts";
import { tileTool } from "./tile-tool.ts";
import { waypointTool } from "./waypoint-tool.ts";

export function levelTools(path: string): Tool[] {
  const byType: Record<LevelObjectType, Tool> = {
    wall: lineTool(path, "wall"),
    door: lineTool(path, "door"),
    platform: lineTool(path, "platform"),
    terrain: lineTool(path, "terrain"),
    tiles: tileTool(path),
    waypoint: waypointTool(path),
    route: lineTool(path, "route"),
    "control-point": pointTool(path, "control-point", "Click beside a route, then choose the variables that it sets."),
    checkpoint: pointTool(path, "checkpoint", "Click them in order; the first is the finish line.", { turns: true }),
    railway: lineTool(path, "railway"),
    zone: lineTool(path, "zone"),
    marker: pointTool(path, "marker", "Click to mark a place that behaviours can name."),
    rail: lineTool(path, "rail"),
    airstrip: pointTool(path, "airstrip", "Click on the ground where its middle goes."),
    start: pointTool(path, "start", "Click where an agent appears.", { turns: true }),
    spawner: pointTool(path, "spawner", "Click to place a spawner, which replaces losses.", { fields: firstAgentType }),
    objective: pointTool(path, "objective", "Click to place something to defend, attack or carry off."),
    gun: pointTool(path, "gun", "Click on the ground to place an anti-aircraft gun."),
    formation: formationTool(path),
  };
  return [...Object.values(byType), slotTool(path)];
}
