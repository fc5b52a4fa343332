import type { Formation, FormationSlot } from "../../schemas/formats/formation.ts";
import { atan2, cos, sin } from "../maths/elementary.ts";
import { clamp, distance, length, lerp, nearestShare, type Vector, wrapDegrees } from "../maths/plane.ts";
import type { Entity } from "./entity.ts";
import type { LevelMap } from "./level-map.ts";

/** Slots keep this far from walls, in metres. */
const WALL_GAP = 2.2;
const TURN_DEGREES_PER_SECOND = 120;
const SMALLEST_SCALE = 0.25;

export interface FormationState extends Vector {
  vx: number;
  vy: number;
  heading: number;
  scale: number;
  /** For each slot, the entity that holds it, or 0. */
  holders: number[];
}

/** One formation standing somewhere in a level. */
export class PlacedFormation {
  readonly slots: readonly FormationSlot[];
  state: FormationState;
  private readonly scratch: Vector = { x: 0.5, y: 0.5 };

  constructor(
    readonly name: string,
    private readonly formation: Formation,
    private readonly level: LevelMap,
    /** None if the level does not place it. */
    readonly placement: { at: readonly [number, number]; heading?: number } | undefined,
  ) {
    const { left, right, bottom, top } = level.box;
    const [x, y] = placement?.at ?? [(left + right) / 2, (bottom + top) / 2];
    this.slots = formation.slots ?? [];
    this.state = { x, y, vx: 0, vy: 0, heading: placement?.heading ?? 0, scale: 1, holders: this.slots.map(() => 0) };
  }

  /** The first free slot with that role and rank, where "" and 0 accept any; -1 if there is none. */
  freeSlot(role: string, rank: number): number {
    for (let i = 0; i < this.slots.length; i++) if (this.state.holders[i] === 0 && this.suits(i, role, rank)) return i;
    return -1;
  }

  suits(index: number, role: string, rank: number): boolean {
    const slot = this.slots[index]!;
    return (role === "" || slot.role === role) && (rank === 0 || (slot.rank ?? 1) === rank);
  }

  /** Round an anchor that moves, a slot that would lie in or beyond a wall is drawn in towards the anchor. */
  locate(index: number, position: Vector): void {
    const { x, y, scale } = this.state;
    this.offsetOf(index, position);
    const isFixed = (this.formation.anchor ?? "placed") === "placed";
    const share = isFixed ? scale : Math.min(scale, this.roomAlong(position));
    position.x = x + position.x * share;
    position.y = y + position.y * share;
  }

  update(player: Entity | undefined, dt: number): void {
    const { state, formation } = this;
    state.vx = 0;
    state.vy = 0;
    if (player?.alive) {
      if (formation.anchor === "player") this.follow(player);
      else if (formation.anchor === "marker") this.snapToMarkerNear(player);
      if (formation.facePlayer) this.turnTowards(player, dt);
    }
    if (!formation.fit) return;
    state.scale = 1;
    for (let i = 0; i < this.slots.length; i++) {
      this.offsetOf(i, this.scratch);
      state.scale = Math.max(SMALLEST_SCALE, Math.min(state.scale, this.roomAlong(this.scratch)));
    }
  }

  private follow({ x, y, vx, vy }: Entity): void {
    const { state } = this;
    state.x = x;
    state.y = y;
    state.vx = vx;
    state.vy = vy;
  }

  /** A formation that is anchored on the player cannot face them, so it takes their heading. */
  private turnTowards(player: Entity, dt: number): void {
    const { state } = this;
    const wanted = this.formation.anchor === "player" ? player.heading : atan2(player.y - state.y, player.x - state.x);
    const most = TURN_DEGREES_PER_SECOND * dt;
    state.heading = wrapDegrees(state.heading + clamp(wrapDegrees(wanted - state.heading), -most, most));
  }

  private snapToMarkerNear(player: Entity): void {
    const markers = this.level.all("marker");
    const rails = this.level.all("rail");
    let isFirst = true;
    for (let i = 0; i < markers.length; i++, isFirst = false)
      this.consider(markers[i]!.at[0], markers[i]!.at[1], player, isFirst);
    for (let i = 0; i < rails.length; i++) {
      const { points } = rails[i]!;
      for (let j = 1; j < points.length; j++, isFirst = false) {
        const a = points[j - 1]!;
        const b = points[j]!;
        const share = nearestShare(player.x, player.y, a[0], a[1], b[0], b[1]);
        this.consider(lerp(a[0], b[0], share), lerp(a[1], b[1], share), player, isFirst);
      }
    }
  }

  private consider(x: number, y: number, player: Entity, isFirst: boolean): void {
    if (!isFirst && length(x - player.x, y - player.y) >= distance(this.state, player)) return;
    this.state.x = x;
    this.state.y = y;
  }

  private offsetOf(index: number, offset: Vector): void {
    const { at } = this.slots[index]!;
    const { heading } = this.state;
    offset.x = at[0] * cos(heading) - at[1] * sin(heading);
    offset.y = at[0] * sin(heading) + at[1] * cos(heading);
  }

  /** The share of `offset` that can be laid out from the anchor and still keep clear of walls. */
  private roomAlong(offset: Readonly<Vector>): number {
    const { x, y } = this.state;
    const reach = length(offset.x, offset.y);
    if (reach === 0) return 1;
    const beyond = 1 + WALL_GAP / reach;
    const free = this.level.walls.freeShare(x, y, x + offset.x * beyond, y + offset.y * beyond);
    return clamp(free * beyond - WALL_GAP / reach, 0, 1);
  }
}
