import type { Vector } from "../../maths/plane.ts";
import type { Segment } from "../../toolbox/navigation/walls.ts";
import { isFooting, KERB, type Mobile, walkTo } from "./collisions.ts";
import { gradientOf, STEEPEST, type Terrain } from "./terrain.ts";

/** A place where a body can stand, by where its middle then is. */
export interface Foothold extends Vector {
  /** Its place in `Footholds.all`. */
  readonly index: number;
  /** Where walking leads, to the left and to the right. */
  left: Foothold | undefined;
  right: Foothold | undefined;
  /** Shared by those between which the body can walk both ways. */
  surface: number;
  /** There is no ground under the body's middle. */
  overhangs: boolean;
}

/** In metres. */
const WIDEST_SPACING = 0.5;
const SAME_HEIGHT = 1e-3;
/** From one column to the next. */
const CREEPING_STEPS = 24;
const NONE: readonly Foothold[] = [];

/** Everywhere that a body of one size can stand, in evenly spaced columns. */
export class Footholds {
  readonly all: Foothold[] = [];
  readonly spacing: number;
  private readonly columns = new Map<number, Foothold[]>();
  private readonly probe: Mobile;

  constructor(
    readonly terrain: Terrain,
    readonly radius: number,
  ) {
    this.spacing = Math.min(WIDEST_SPACING, radius);
    this.probe = { x: 0.5, y: 0.5, radius, vx: 0, vy: 0, onGround: true };
    for (const line of [...terrain.level.walls.segments, ...terrain.platforms.segments]) this.addAlong(line);
    for (const foothold of this.all) {
      foothold.left = this.neighbourOf(foothold, -1);
      foothold.right = this.neighbourOf(foothold, 1);
    }
    let surfaces = 0;
    for (const first of this.all) {
      if (first.left?.right === first) continue;
      for (let each: Foothold | undefined = first; each; each = each.right?.left === each ? each.right : undefined)
        each.surface = surfaces;
      surfaces++;
    }
  }

  inColumn(column: number): readonly Foothold[] {
    return this.columns.get(column) ?? NONE;
  }

  /** Those within `reach` of `x`, at any height. */
  near(x: number, reach: number): Foothold[] {
    const { left, right } = this.terrain.level.box;
    const found: Foothold[] = [];
    const last = Math.floor(Math.min(right, x + reach) / this.spacing);
    for (let column = Math.ceil(Math.max(left, x - reach) / this.spacing); column <= last; column++)
      found.push(...this.inColumn(column));
    return found;
  }

  /** The one that a body which stands at `from` comes to by walking to a column. */
  walk(from: Readonly<Vector>, column: number): Foothold | undefined {
    return this.canWalk(from, column * this.spacing) ? this.at(column, this.probe.y) : undefined;
  }

  canWalk(from: Readonly<Vector>, x: number): boolean {
    const { probe } = this;
    probe.x = from.x;
    probe.y = from.y;
    probe.onGround = true;
    return walkTo(this.terrain, probe, x);
  }

  /** The nearest that a body which stands at a place can walk to. */
  beside(place: Readonly<Vector>): Foothold | undefined {
    const column = Math.round(place.x / this.spacing);
    return this.walk(place, column) ?? this.walk(place, column + (place.x > column * this.spacing ? 1 : -1));
  }

  /** Nothing unless creeping leads there too: a long stride can miss the foot of a ramp that a short one steps onto. */
  private neighbourOf(from: Foothold, side: number): Foothold | undefined {
    const { terrain, probe, spacing, radius } = this;
    const to = this.walk(from, Math.round(from.x / spacing) + side);
    if (!to || (to.y === from.y && terrain.platforms.gather(from.x, from.y, to.x, to.y, radius) === 0)) return to;
    this.canWalk(from, from.x);
    for (let step = 1; step <= CREEPING_STEPS; step++)
      if (!walkTo(terrain, probe, from.x + (side * spacing * step) / CREEPING_STEPS)) return undefined;
    return Math.abs(probe.y - to.y) < SAME_HEIGHT ? to : undefined;
  }

  private at(column: number, y: number): Foothold | undefined {
    const footholds = this.inColumn(column);
    for (let i = 0; i < footholds.length; i++) if (Math.abs(footholds[i]!.y - y) < SAME_HEIGHT) return footholds[i];
    return undefined;
  }

  private addAlong(line: Segment): void {
    const { terrain, radius, spacing } = this;
    const { box } = terrain.level;
    const [ax, ay, bx, by] = line;
    const gradient = gradientOf(line);
    const isFlat = Math.abs(gradient) <= STEEPEST;
    // Of a steep line, only the top can be stood on.
    const peak = ay > by ? ax : bx;
    const [left, right] = isFlat ? [Math.min(ax, bx), Math.max(ax, bx)] : [peak, peak];
    const last = Math.floor(Math.min(box.right, right + radius) / spacing);
    for (let column = Math.ceil(Math.max(box.left, left - radius) / spacing); column <= last; column++) {
      const x = column * spacing;
      const touchX = Math.min(right, Math.max(left, x + Math.sign(gradient || 0) * radius));
      this.add(column, (isFlat ? ay + gradient * (touchX - ax) : Math.max(ay, by)) + radius);
    }
  }

  private add(column: number, y: number): void {
    const { terrain, radius } = this;
    const x = column * this.spacing;
    const square = { x, y, radius };
    if (this.at(column, y) || terrain.overlaps(square) || terrain.isPit(x, y)) return;
    terrain.roomBelow(square, SAME_HEIGHT / 2);
    if (!isFooting(terrain, y - radius, radius) || terrain.level.isSolid(x, y)) return;
    terrain.roomBelow({ x, y: y - radius * 0.99, radius: radius / 100 }, (STEEPEST + KERB) * radius);
    const overhangs = !terrain.support;
    const foothold = { index: this.all.length, x, y, left: undefined, right: undefined, surface: 0, overhangs };
    this.all.push(foothold);
    this.columns.set(column, [...this.inColumn(column), foothold]);
  }
}
