/** What a newcomer can start from: some scenarios of a sample, with only the files that they need. */
export interface GameKind {
  label: string;
  /** What the new project holds. */
  description: string;
  sample: string;
  scenarios: readonly string[];
}

export const GAME_KINDS = {
  "top-down": {
    label: "Top-down",
    description: "Guards who look, listen, search and fight, seen from above.",
    sample: "stealth",
    scenarios: ["search", "melee-turns"],
  },
  platformer: {
    label: "Platformer",
    description: "Enemies that crawl, hop and chase you over platforms.",
    sample: "platformer",
    scenarios: ["pursuit", "crawler", "hopper"],
  },
  flying: {
    label: "Flying",
    description: "Drones that guard a cave, and chase the player's ship.",
    sample: "drone",
    scenarios: ["chase-and-guard"],
  },
  racing: {
    label: "Racing",
    description: "Four cars on a circuit, which brake for bends and overtake.",
    sample: "car",
    scenarios: ["race"],
  },
} as const satisfies Record<string, GameKind>;

export type GameKindId = keyof typeof GAME_KINDS;

export const GAME_KIND_IDS = Object.keys(GAME_KINDS) as GameKindId[];
