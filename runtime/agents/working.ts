import type { Vector } from "../maths/plane.ts";

// Only types, so that a game ships none of this.

/** What a mark means. The viewer chooses the colour. */
export type Tone = "plain" | "muted" | "faint" | "goal" | "good" | "warning" | "bad" | "group";

export interface MarkStyle {
  tone?: Tone;
  dashed?: boolean;
  /** For the one line that must stand out from many. */
  bold?: boolean;
  /** Of a circle, a cone or a line, which is then closed. */
  filled?: boolean;
  /** Written at an arrow's tip, at a line's end, or over the middle of anything else. */
  label?: string;
}

/** Square cells, row by row from the bottom left. */
export interface HeatGrid {
  left: number;
  bottom: number;
  cellSize: number;
  columns: number;
  /** From -1 to 1. Cells at 0 stay clear, and those below it take the tone `bad`. */
  values: ArrayLike<number>;
}

export interface WorkingRow {
  label: string;
  /** The row is about this entity, whose name the editor shows in place of the label. */
  entity?: number;
  value?: string | number;
  unit?: string;
  /** From 0 to 1. */
  bar?: number;
  /** Picks the row out, and says why in a word or two: "chosen". */
  marked?: string;
  tone?: Tone;
}

type Place = Readonly<Vector>;

/** Where a node shows its working: marks on the world, in metres and degrees, and rows in a table. All is copied. */
export interface Working {
  arrow(from: Place, to: Place, style?: MarkStyle): void;
  line(points: readonly Place[], style?: MarkStyle): void;
  circle(centre: Place, radius: number, style?: MarkStyle): void;
  /** `degrees` is its whole width. */
  cone(apex: Place, heading: number, degrees: number, range: number, style?: MarkStyle): void;
  point(at: Place, style?: MarkStyle): void;
  label(at: Place, text: string, style?: MarkStyle): void;
  heat(grid: HeatGrid, style?: MarkStyle): void;
  row(row: WorkingRow): void;
}
