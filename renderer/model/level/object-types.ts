import {
  ArrowUpFromLine,
  BrickWall,
  Crosshair,
  DoorOpen,
  Factory,
  Flag,
  Gauge,
  Gem,
  Grid3x3,
  type LucideIcon,
  MapPin,
  Mountain,
  MoveHorizontal,
  Navigation,
  PlaneLanding,
  Shapes,
  Spline,
  SquareDashed,
  TrainTrack,
  Waypoints,
} from "lucide-react";
import type { Level } from "../../../schemas/formats/level.ts";
import type { LevelObjectType } from "../../../schemas/formats/level-objects.ts";

export const LAYERS = {
  ground: "Ground",
  paths: "Paths",
  places: "Places",
  units: "Units",
  formations: "Formations",
} as const;

export type Layer = keyof typeof LAYERS;

interface ObjectType {
  label: string;
  icon: LucideIcon;
  layer: Layer;
  /** Picks its tool. */
  key?: string;
}

/** In the order of the toolbar. */
export const OBJECT_TYPES: Record<LevelObjectType, ObjectType> = {
  wall: { label: "Wall", icon: BrickWall, layer: "ground", key: "W" },
  door: { label: "Door", icon: DoorOpen, layer: "ground" },
  platform: { label: "One-way platform", icon: ArrowUpFromLine, layer: "ground" },
  terrain: { label: "Terrain", icon: Mountain, layer: "ground" },
  tiles: { label: "Tiles", icon: Grid3x3, layer: "ground", key: "T" },
  waypoint: { label: "Waypoint", icon: Waypoints, layer: "paths", key: "P" },
  route: { label: "Route", icon: Spline, layer: "paths", key: "R" },
  "control-point": { label: "Control point", icon: Gauge, layer: "paths" },
  checkpoint: { label: "Checkpoint", icon: Flag, layer: "paths" },
  railway: { label: "Railway", icon: TrainTrack, layer: "paths" },
  zone: { label: "Zone", icon: SquareDashed, layer: "places", key: "Z" },
  marker: { label: "Marker", icon: MapPin, layer: "places", key: "M" },
  rail: { label: "Rail", icon: MoveHorizontal, layer: "places" },
  airstrip: { label: "Airstrip", icon: PlaneLanding, layer: "places" },
  start: { label: "Spawn point", icon: Navigation, layer: "units", key: "S" },
  spawner: { label: "Spawner", icon: Factory, layer: "units" },
  objective: { label: "Objective", icon: Gem, layer: "units", key: "O" },
  gun: { label: "Gun", icon: Crosshair, layer: "units" },
  formation: { label: "Formation", icon: Shapes, layer: "formations" },
};

export function isLayer(level: Level, flag: "hidden" | "locked", layer: Layer): boolean {
  return level.editor?.[flag]?.includes(layer) ?? false;
}

export const isShown = (level: Level, type: LevelObjectType): boolean =>
  !isLayer(level, "hidden", OBJECT_TYPES[type].layer);

export const isEditable = (level: Level, type: LevelObjectType): boolean =>
  isShown(level, type) && !isLayer(level, "locked", OBJECT_TYPES[type].layer);
