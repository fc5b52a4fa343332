import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import type { OwnNode } from "../../schemas/formats/catalogue.ts";
import type { Level } from "../../schemas/formats/level.ts";
import type { Placed } from "./reading/place.ts";
import type { Source } from "./reading/source.ts";
import type { Roles } from "./roles.ts";

/** Marks the type of a game's node until the project has had its say, so that it is never taken for a built-in one. */
export const OWN_PREFIX = "own:";

export interface Part {
  /** What to call its file. */
  title: string;
  /** Tells it from the source's other trees or levels, now and when it is imported again. Subtree nodes name it by this. */
  key: string;
}

export interface ConvertedBehaviour extends Part {
  behaviour: Behaviour;
  sourceNodes: number;
  /** What each node, state and transition was made from, by its id. */
  places: ReadonlyMap<string, Placed>;
}

export interface ConvertedLevel extends Part {
  level: Level;
  sourceObjects: number;
  /** The ids of objects and layers that a missing file has a say in. What is made of one has an id that begins with it. */
  incomplete?: ReadonlySet<string>;
}

export interface Converted {
  /** The path of the source that this file is a part of, and was read with. It is that source which the result came from. */
  whole?: string;
  /** Set if this file is a part of a source that was not found, without which it may mean something else. */
  lacksWhole?: boolean;
  /** The main one first. */
  behaviours?: ConvertedBehaviour[];
  levels?: ConvertedLevel[];
  /** Those that the behaviours use and only the game has. */
  nodes?: OwnNode[];
}

export type Warn = (at: Placed, message: string) => void;

export interface Surroundings {
  warn: Warn;
  roles: Roles;
  /** The file that `reference` names from `at`. Of one that is missing it warns, ending with `consequence`. */
  open(reference: string, at: Placed, consequence: string): Source | undefined;
  /** The file that is named like the source's folder, with this ending, and lies beside that folder. */
  besideFolder(ending: string): Source | undefined;
}

export interface Importer {
  /** As in "Sortie imports …". */
  label: string;
  /** By content alone. */
  recognises(source: Source): boolean;
  /** Touches nothing but its arguments. Throws `Refused`. */
  convert(source: Source, around: Surroundings): Converted;
}
