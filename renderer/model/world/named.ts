import { INK } from "./canvas/palette.ts";
import type { Pen } from "./canvas/pen.ts";
import { drawEmphasis } from "./draw-level.ts";
import { outlineOf, type Shape } from "./objects/shapes.ts";

/** What a node's parameter names: a level object of that type, or a formation's file. */
export interface Named {
  type: string;
  name: string;
}

function isNamed(shape: Shape, { type, name }: Named): boolean {
  return (
    shape.type === type &&
    (shape.name === name || shape.id === name || (shape.type === "formation" && shape.formation === name))
  );
}

export function drawNamed(pen: Pen, shapes: readonly Shape[], named: readonly Named[]): void {
  for (const shape of shapes)
    if (named.some((each) => isNamed(shape, each))) drawEmphasis(pen, outlineOf(shape), INK.highlight);
}
