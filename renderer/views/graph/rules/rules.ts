import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import type { Canvas } from "../../../model/graph/scene/canvas.ts";
import type { Size, Spot } from "../../../model/graph/scene/geometry.ts";
import type { Card, Scene } from "../../../model/graph/scene/scene.ts";
import type { Direction } from "../../../model/graph/scene/tree-layout.ts";
import type { PaletteItem } from "../../../model/graph/session.ts";

export interface Drag {
  /** The cards that are held. What lies inside or under them comes along. */
  ids: readonly string[];
  by: Spot;
  pointer: Spot;
}

/** A transition or, in a tree, the branch to the node of that id. Its ends are cards. */
export interface Link {
  id: string;
  from: string;
  to: string;
}

/** Where something is added. With nothing given, it goes by the selection. */
export interface Place {
  at?: Spot;
  /** The card that it is to be connected from. */
  from?: string;
  /** The line that it goes into. */
  link?: Link;
}

/** What gestures mean on one kind of canvas. */
export interface CanvasRules {
  kind: "machine" | "tree";
  canvas: Canvas;
  scene: Scene;
  /** Trees only. */
  direction?: Direction;
  /** The cards to fold so that the canvas fits that room, or comes nearer to it. */
  foldsToFit(room: Size): ReadonlySet<string>;
  /** One undo step. If `recipe` returns an id, that element is then selected. */
  edit(label: string, recipe: (draft: Behaviour) => unknown): string | undefined;
  canDrag(card: Card): boolean;
  /** The card that the dragged ones would go into. */
  targetOf(drag: Drag): Card | undefined;
  /** Whether dropping them on that line would insert them there. */
  fitsInto(drag: Drag, link: Link): boolean;
  drop(drag: Drag, link?: Link): void;
  /** Moves cards without changing what holds them. */
  move(label: string, steps: ReadonlyMap<string, Spot>): void;
  /** Machines only. With no parent, to the top level. */
  moveInto?(ids: readonly string[], parent: Card | undefined): void;
  /** The card that a line from `from` would end on. */
  endAt(from: string, at: Spot): Card | undefined;
  connect(from: string, to: Card): void;
  add(item: PaletteItem, place?: Place): void;
  /** The positions that a copy of those cards takes along. */
  placesOf(ids: readonly string[]): Iterable<readonly [string, Point]>;
  /** Returns the ids of the outermost copies. `beside` is the original, when duplicating. */
  paste(draft: Behaviour, clipping: Behaviour, where: { at?: Spot; beside?: string }): string[];
  remove(ids: readonly string[]): void;
}
