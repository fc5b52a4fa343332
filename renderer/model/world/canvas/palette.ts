import type { Level } from "../../../../schemas/formats/level.ts";

// The world is a picture with colours of its own: they stay the same in the dark and the light theme.

export const INK = {
  dark: "#0c1018",
  plate: "#0c1018d9",
  light: "#eef3fb",
  muted: "#93a0b8",
  selection: "#5aa2ff",
  highlight: "#ffd166",
  waypoint: "#56c8d8",
  route: "#8fd3ff",
  formation: "#c39bff",
  good: "#4fd69c",
  warning: "#ffc14d",
  error: "#ff6b6b",
} as const;

export type Look = NonNullable<Level["look"]>;

const TEAM_COLOURS = new Map([
  ["player", "#7cc4ff"],
  ["blue", "#7cc4ff"],
  ["enemy", "#ff7a7a"],
  ["red", "#ff7a7a"],
]);
const OTHER_TEAMS = ["#ffb25e", "#7ee0a3", "#e59bff", "#f2e26b"];

export function teamColour(team: string | undefined): string {
  if (team === undefined) return "#c5cfdf";
  const sum = [...team].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return TEAM_COLOURS.get(team) ?? OTHER_TEAMS[sum % OTHER_TEAMS.length] ?? INK.light;
}

/** From 0 to 1, and always the same for the same numbers: scenery must not flicker between redraws. */
export function noise(a: number, b = 0): number {
  const value = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return value - Math.floor(value);
}
