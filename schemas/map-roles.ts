// Map editors give tiles and objects no meaning. What a layer, value or class of a map becomes in a level is its role.

export const TILE_ROLES = ["solid", "platform", "free"] as const;
export const OBJECT_ROLES = [
  "wall",
  "platform",
  "door",
  "zone",
  "route",
  "start",
  "marker",
  "waypoint",
  "left-out",
] as const;
export const ROLES = [...new Set([...TILE_ROLES, ...OBJECT_ROLES])];

export type ObjectRole = (typeof OBJECT_ROLES)[number];
export type Role = (typeof ROLES)[number];

/** The parts of a map that have a role. */
export const ROLE_HOLDERS = {
  layer: { label: "Tile layer", roles: TILE_ROLES },
  tile: { label: "Tile class", roles: TILE_ROLES },
  value: { label: "IntGrid value", roles: TILE_ROLES },
  objects: { label: "Object layer", roles: OBJECT_ROLES },
  class: { label: "Object class", roles: OBJECT_ROLES },
} as const;

export type RoleHolder = keyof typeof ROLE_HOLDERS;

/** One layer, value or class, and what an import makes of it. */
export interface RoleRow {
  /** Its holder and name, such as "layer:Walls". Choices are stored under it. */
  key: string;
  holder: RoleHolder;
  name: string;
  /** How many of its cells or objects became what, such as `{ solid: 12, free: 3 }`. */
  became: Record<string, number>;
  /** What the designer chose. With none, the role follows from properties and names. */
  chosen?: Role;
}

/** Such as "12 solid, 3 free" or "2 zones, 1 left out". */
export function outcomeInWords({ became }: RoleRow): string {
  const isNoun = (role: string) => !["solid", "free", "left-out"].includes(role);
  return Object.entries(became)
    .map(([role, count]) => `${count} ${role.replace("-", " ")}${count > 1 && isNoun(role) ? "s" : ""}`)
    .join(", ");
}
