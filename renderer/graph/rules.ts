import type { Card, Scene } from "./model/scene.ts";
import type { Spot } from "./routing/geometry.ts";
import type { PaletteItem } from "./session.ts";

export interface Drag {
  /** The cards that are held. What lies inside or under them comes along. */
  ids: readonly string[];
  by: Spot;
  pointer: Spot;
}

/** What gestures mean on one kind of canvas. */
export interface CanvasRules {
  kind: "machine" | "tree";
  scene: Scene;
  canDrag(card: Card): boolean;
  /** The card that the dragged ones would go into. */
  targetOf(drag: Drag): Card | undefined;
  drop(drag: Drag): void;
  connect(from: string, to: Card | undefined, at: Spot): void;
  /** `at` is where it was dropped; there is none after a click. */
  add(item: PaletteItem, at?: Spot): void;
  remove(ids: readonly string[]): void;
}
