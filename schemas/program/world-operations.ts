// The operations through which the character verbs reach a world. docs/porting.md specifies each one.

/** In place of an entity's id: the running agent's own body. */
export const ITSELF = -1;

/** What a game gives in its world adapter. Only a body of Sortie's own `World` has the last. */
export type WorldPart =
  | "locate"
  | "near"
  | "castRay"
  | "wayLength"
  | "moveTo"
  | "move"
  | "face"
  | "jumpTo"
  | "strike"
  | "launch"
  | "player"
  | "level"
  | "World";

export interface WorldOperation {
  /** How many numbers. A place is always three. */
  takes: number;
  gives: number;
  needs: readonly WorldPart[];
}

const operation = (takes: number, gives: number, ...needs: WorldPart[]): WorldOperation => ({ takes, gives, needs });

export const WORLD_OPERATIONS = {
  // Bodies and walls.
  "is alive": operation(1, 1, "locate"),
  where: operation(1, 10, "locate"),
  player: operation(0, 1, "player"),
  "list enemies": operation(2, 1, "near", "locate"),
  listed: operation(1, 1),
  "nearest enemy": operation(0, 1, "near", "locate"),
  "cast ray": operation(6, 1, "castRay"),
  "walk length": operation(4, 1, "wayLength", "locate"),
  "sound length": operation(4, 1, "wayLength", "locate"),
  "on ground": operation(0, 1, "castRay", "locate"),
  "about world": operation(0, 4),
  // Acting.
  "move to": operation(5, 1, "moveTo", "locate"),
  move: operation(4, 0, "move"),
  face: operation(1, 0, "face"),
  "jump to": operation(3, 1, "jumpTo"),
  "begin swing": operation(0, 1),
  strike: operation(10, 0, "strike"),
  "end swing": operation(1, 0),
  launch: operation(9, 0, "launch", "locate"),
  // What agents know.
  "make noise": operation(5, 0),
  noise: operation(1, 7),
  remember: operation(6, 0),
  recall: operation(0, 5),
  "begin pick": operation(2, 0, "locate"),
  "is taken": operation(3, 1),
  "note score": operation(2, 0),
  "hold point": operation(3, 0),
  "leave point": operation(1, 0),
  picked: operation(0, 3),
  // The level.
  "list waypoints": operation(5, 1, "level"),
  waypoint: operation(1, 7, "level"),
  "linked waypoint": operation(2, 1, "level"),
  "claim slot": operation(3, 1, "level", "castRay", "locate"),
  slot: operation(0, 7, "level"),
  "release slot": operation(0, 0, "level"),
  // Influence maps and orders.
  "map state": operation(1, 1, "World"),
  "influence at": operation(4, 1, "World"),
  "order place": operation(0, 3, "World"),
} as const satisfies Record<string, WorldOperation>;

export type WorldOperationName = keyof typeof WORLD_OPERATIONS;

/** What `move to` gives. An adapter that throws gives the first. */
export const TRAVEL = ["failure", "success", "running"] as const;

/** How a place was noticed. */
export const NOTICED = ["seen", "heard"] as const;

/** Who made a noise, as its listener sees it. */
export const MAKERS = ["itself", "its team", "another"] as const;

/** What `map state` gives. */
export const MAP_STATES = ["unknown", "abandoned", "coming", "ready"] as const;
