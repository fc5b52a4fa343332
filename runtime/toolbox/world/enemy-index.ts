import { distance, length } from "../../maths/plane.ts";
import type { Entity } from "./entity.ts";
import { EvenGrid, type Visitor } from "./even-grid.ts";

/** A box with no more than this many is not split. */
const LEAF = 24;
/** Deeper than this, the bodies stand all but on one spot. */
const MOST_LEVELS = 40;
/** Metres added to every range, so that rounding never hides a body at its very edge. */
const SLACK = 1e-3;

/** A box of the tree: its bounds, the run of `order` that it holds, and the first of its two halves, or -1. */
class Box {
  left = 0.5;
  right = 0.5;
  bottom = 0.5;
  top = 0.5;
  from = 0;
  to = 0;
  halves = -1;
  /** Where the halves meet: at this x if `isWide` is 1, or at this y if it is 0. */
  cut = 0.5;
  isWide = 0;

  /** Metres into the second half; negative in the first. */
  beyondCut({ x, y }: Entity): number {
    return x * this.isWide + y * (1 - this.isWide) - this.cut;
  }

  squareOfGapTo({ x, y }: Entity): number {
    // Each is the gap on its side, or 0, without a branch that would often be guessed wrong.
    const across = (Math.abs(x - this.left) + Math.abs(x - this.right) - (this.right - this.left)) / 2;
    const up = (Math.abs(y - this.bottom) + Math.abs(y - this.top) - (this.top - this.bottom)) / 2;
    return across * across + up * up;
  }
}

/**
 * One team's enemies in a grid and a k-d tree, each made when it is first needed. They only say whom to look at: who is alive, and how far away, is read from the
 * entities, and in the world's order, so the answers are those of a search of all.
 */
export class EnemyIndex implements Visitor {
  /** The speed of the fastest. */
  topSpeed = 0.5;
  largestRadius = 0.5;
  /** In the world's order. Lists here are longer than `count`, as they are reused. */
  private readonly enemies: Entity[] = [];
  private count = 0;
  private fastest = 0;
  private xs = new Float64Array(0);
  private ys = this.xs;
  /** Places in `enemies`, so arranged that each box is one run. */
  private order = new Int32Array(0);
  private readonly boxes: Box[] = [];
  /** 0 until the tree is made. */
  private boxCount = 0;
  private readonly grid = new EvenGrid();
  private hasGrid = false;
  private nextChecked = 0;
  // The query in hand. Fields rather than arguments, which would be boxed.
  squareOfReach = 0.5;
  private seeker: Entity | undefined = undefined;
  private least = 0.5;
  private best = -1;
  private readonly trail: Box[] = [];
  private readonly hits: number[] = [];
  private hitCount = 0;

  build(entities: readonly Entity[], team: string): void {
    if (this.order.length < entities.length) {
      const size = entities.length + (entities.length >> 2);
      [this.xs, this.ys, this.order] = [new Float64Array(size), new Float64Array(size), new Int32Array(size)];
    }
    let count = 0;
    this.topSpeed = this.largestRadius = this.fastest = this.nextChecked = 0;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i]!;
      if (entity.team === team || !entity.alive || !(entity.radius > 0) || !Number.isFinite(entity.x + entity.y))
        continue;
      const speed = length(entity.vx, entity.vy);
      if (speed > this.topSpeed) {
        this.topSpeed = speed;
        this.fastest = count;
      }
      this.largestRadius = Math.max(this.largestRadius, entity.radius);
      this.xs[count] = entity.x;
      this.ys[count] = entity.y;
      this.order[count] = count;
      this.enemies[count++] = entity;
    }
    this.count = count;
    this.boxCount = 0;
    this.hasGrid = false;
  }

  /** A spot check for a game that has moved its bodies since: of the fastest, and of one more, in turn. */
  seemsOutOfDate(): boolean {
    if (this.count === 0) return false;
    this.nextChecked = (this.nextChecked + 1) % this.count;
    return this.hasMoved(this.fastest) || this.hasMoved(this.nextChecked);
  }

  /** The nearest that is alive; of several, the first. */
  nearest(body: Entity): Entity | undefined {
    this.squareOfReach = this.least = Infinity;
    this.best = -1;
    this.seeker = body;
    if (!this.hasGrid) this.grid.build(this.xs, this.ys, this.count);
    this.hasGrid = true;
    if (!this.grid.searchRound(body, this)) this.searchTree(body);
    return this.best < 0 ? undefined : this.enemies[this.best];
  }

  /** Makes that enemy the nearest so far, if it is. */
  visit(place: number): void {
    const body = this.seeker!;
    if (!this.isInReach(place, body)) return;
    const other = this.enemies[place]!;
    const gap = distance(other, body);
    const isBetter = gap < this.least || (gap === this.least && place < this.best);
    if (!isBetter || !other.alive || other.team === body.team) return;
    this.least = gap;
    this.squareOfReach = (gap + SLACK) * (gap + SLACK);
    this.best = place;
  }

  private root(): Box {
    if (this.boxCount === 0) {
      this.boxCount = 1;
      this.fill(0, 0, this.count, 0);
    }
    return this.boxes[0]!;
  }

  private searchTree(body: Entity): void {
    const { boxes, trail } = this;
    // Straight down to its own box, which makes the reach short. Few of the halves passed on the way are then within that.
    let box = this.root();
    let level = 0;
    for (; box.halves >= 0; box = boxes[box.halves + +(box.beyondCut(body) >= 0)]!) trail[level++] = box;
    this.searchNearest(box, body);
    while (level > 0) {
      const passed = trail[--level]!;
      const beyond = passed.beyondCut(body);
      if (beyond * beyond <= this.squareOfReach) this.searchNearest(boxes[passed.halves + +(beyond < 0)]!, body);
    }
  }

  /** Lists in `found` those within `range`, in the world's order, and counts them. */
  gather(body: Entity, range: number, found: Entity[]): number {
    this.squareOfReach = (range + SLACK) * (range + SLACK);
    this.hitCount = 0;
    this.searchWithin(this.root(), body);
    const { hits, hitCount } = this;
    // A Shell sort: the array's own would allocate, and sort the leftovers too.
    for (let stride = hitCount >> 1; stride > 0; stride = stride === 2 ? 1 : (stride / 2.2) | 0) {
      for (let i = stride; i < hitCount; i++) {
        const hit = hits[i]!;
        let at = i;
        for (; at >= stride && hits[at - stride]! > hit; at -= stride) hits[at] = hits[at - stride]!;
        hits[at] = hit;
      }
    }
    for (let i = 0; i < hitCount; i++) found[i] = this.enemies[hits[i]!]!;
    return hitCount;
  }

  private isInReach(place: number, { x, y }: Entity): boolean {
    const across = this.xs[place]! - x;
    const up = this.ys[place]! - y;
    return across * across + up * up <= this.squareOfReach;
  }

  private hasMoved(place: number): boolean {
    const { x, y } = this.enemies[place]!;
    return x !== this.xs[place] || y !== this.ys[place];
  }

  private fill(index: number, from: number, to: number, level: number): void {
    const { xs, ys, order, boxes } = this;
    while (boxes.length < this.boxCount) boxes.push(new Box());
    const box = boxes[index]!;
    box.from = from;
    box.to = to;
    box.halves = -1;
    box.left = box.bottom = Infinity;
    box.right = box.top = -Infinity;
    for (let i = from; i < to; i++) {
      box.left = Math.min(box.left, xs[order[i]!]!);
      box.right = Math.max(box.right, xs[order[i]!]!);
      box.bottom = Math.min(box.bottom, ys[order[i]!]!);
      box.top = Math.max(box.top, ys[order[i]!]!);
    }
    if (to - from <= LEAF || level === MOST_LEVELS) return;
    const middle = this.partition(box);
    if (middle === from) return;
    box.halves = this.boxCount;
    this.boxCount += 2;
    this.fill(box.halves, from, middle, level + 1);
    this.fill(box.halves + 1, middle, to, level + 1);
  }

  /** Cuts a box across its longer side, and gives the place in `order` at which its second half starts. */
  private partition(box: Box): number {
    const { left, right, bottom, top, from, to } = box;
    const { order } = this;
    const isWide = right - left > top - bottom;
    const values = isWide ? this.xs : this.ys;
    const cut = isWide ? (left + right) / 2 : (bottom + top) / 2;
    box.cut = cut;
    box.isWide = +isWide;
    let middle = from;
    for (let i = from; i < to; i++) {
      const place = order[i]!;
      order[i] = order[middle]!;
      order[middle] = place;
      middle += +(values[place]! < cut);
    }
    return middle;
  }

  private searchNearest(box: Box, body: Entity): void {
    if (box.squareOfGapTo(body) > this.squareOfReach) return;
    if (box.halves >= 0) {
      const ownHalf = +(box.beyondCut(body) >= 0);
      this.searchNearest(this.boxes[box.halves + ownHalf]!, body);
      this.searchNearest(this.boxes[box.halves + 1 - ownHalf]!, body);
      return;
    }
    for (let i = box.from; i < box.to; i++) this.visit(this.order[i]!);
  }

  private searchWithin(box: Box, body: Entity): void {
    if (!(box.squareOfGapTo(body) <= this.squareOfReach)) return;
    if (box.halves >= 0) {
      this.searchWithin(this.boxes[box.halves]!, body);
      this.searchWithin(this.boxes[box.halves + 1]!, body);
      return;
    }
    for (let i = box.from; i < box.to; i++) {
      const place = this.order[i]!;
      this.hits[this.hitCount] = place;
      this.hitCount += +this.isInReach(place, body);
    }
  }
}
