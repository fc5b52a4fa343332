/**
 * A vector that is written on every tick. All `{ x, y }` literals in a program share one layout in V8, so once any of
 * them has held something else than numbers, each write to any other allocates. A class has a layout of its own.
 */
export class ScratchVector {
  x = 0.5;
  y = 0.5;
}
