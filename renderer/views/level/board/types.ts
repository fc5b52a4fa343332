import type { LucideIcon } from "lucide-react";
import type { Point } from "../../../../schemas/formats/values.ts";
import type { Box } from "../../../model/world/canvas/geometry.ts";
import type { Pen } from "../../../model/world/canvas/pen.ts";
import type { Outline } from "../../../model/world/objects/shapes.ts";

/** Something on a board that can be selected and moved. */
export interface Item {
  id: string;
  outline: Outline;
  /** How far it spreads on either side of its line, in metres. */
  reach?: number;
}

/** A grip on what is selected. */
export interface Handle {
  key: string;
  kind: "vertex" | "insert" | "turn" | "cut";
  at: Point;
  /** Where a stalk to it starts. */
  from?: Point;
  hint: string;
  press?(gesture: string): void;
  drag?(pointer: Pointer, gesture: string): void;
  remove?(): void;
}

export interface Pointer {
  /** In metres. */
  place: Point;
  /** `place` on the grid, if snapping is on. */
  snapped: Point;
  /** Rounds a place or an offset as `snapped` was. */
  snap(point: Point): Point;
  /** One pixel, in metres. */
  px: number;
  shift: boolean;
  /** Snapping is off. */
  free: boolean;
}

/** What follows a press. `move` is called only once it is a drag. */
export interface Drag {
  move?(pointer: Pointer): void;
  end?(pointer: Pointer, moved: boolean): void;
}

export interface Tool {
  label: string;
  icon: LucideIcon;
  key?: string;
  /** Tools of a group stand together in the toolbar. */
  group?: string;
  hint(pointer: Pointer | undefined): string;
  press(pointer: Pointer, gesture: string): Drag | undefined;
  /** By default a crosshair. */
  cursor?(pointer: Pointer | undefined): string;
  draw?(pen: Pen, pointer: Pointer | undefined): void;
  /** Each of these is true if there was something to do. `finish` keeps what is half drawn; `cancel` drops it. */
  finish?(): boolean;
  cancel?(): boolean;
  /** The way to remove one point, if Delete or Undo now means that: while a line is half drawn, or a handle is chosen. */
  pointRemover?(key: "delete" | "undo"): (() => void) | undefined;
  rightClick?(pointer: Pointer): boolean;
}

/** The document on a board. Every method reads the document as it is now. */
export interface Subject {
  path: string;
  grid(): number;
  extent(): Box;
  /** From the back to the front. */
  items(): readonly Item[];
  handles(ids: readonly string[], px: number): Handle[];
  /** `guides` goes over the scenery. */
  draw(pen: Pen, guides: (pen: Pen) => void): void;
  move(ids: readonly string[], offset: Point, gesture: string): void;
  remove(ids: readonly string[]): void;
  /** Returns the way to add copies of them as they are now, which returns the copies' ids. */
  copy(ids: readonly string[]): (path: string, offset: Point) => string[];
}
