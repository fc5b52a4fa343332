import type { Formation, FormationSlot } from "../../../schemas/formats/formation.ts";
import { atan2, cos, sin } from "../../maths/elementary.ts";
import { clamp, length, lerp, nearestShare, type Vector, wrapDegrees } from "../../maths/plane.ts";
import { isPlace, type Spot } from "./knowledge.ts";
import type { LevelMap } from "./level-map.ts";

/** Slots keep this far from walls, in metres. */
const WALL_GAP = 2.2;
const TURN_DEGREES_PER_SECOND = 120;
const SMALLEST_SCALE = 0.25;
const SCALE_CHANGE_PER_SECOND = 1;
/** Another marker must be this much nearer to the player, in metres, so that the formation does not dither between two. */
const MARKER_LOYALTY = 3;

/** What a formation needs of the world that it stands in. */
export interface Ground {
  readonly level: LevelMap;
  /** The share of the line that no wall cuts off. */
  freeShare(from: Readonly<Spot>, to: Readonly<Spot>): number;
}

type Player = Readonly<Spot & { vx: number; vy: number; heading: number }>;

export interface FormationState extends Spot {
  vx: number;
  vy: number;
  heading: number;
  scale: number;
  /** The marker or rail that it stands on, counting markers first; -1 for none. */
  marker: number;
  /** For each slot, the entity that holds it, or 0. */
  holders: number[];
}

/** One formation standing somewhere in a level. */
export class PlacedFormation {
  readonly slots: readonly FormationSlot[];
  state: FormationState;
  private readonly scratch: Vector = { x: 0.5, y: 0.5 };
  private readonly end: Required<Spot> = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly nearest = { x: 0.5, y: 0.5, gap: 0.5, marker: -1 };

  constructor(
    readonly name: string,
    private readonly formation: Formation,
    private readonly world: Ground,
    /** None if the level does not place it. */
    readonly placement: { at: readonly [number, number]; z?: number; heading?: number } | undefined,
  ) {
    const { left, right, bottom, top } = world.level.box;
    const [x, y] = placement?.at ?? [(left + right) / 2, (bottom + top) / 2];
    this.slots = formation.slots ?? [];
    this.state = {
      x,
      y,
      vx: 0,
      vy: 0,
      heading: placement?.heading ?? 0,
      scale: 1,
      marker: -1,
      holders: this.slots.map(() => 0),
    };
    this.raiseTo(placement?.z);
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

  update(player: Player | undefined, dt: number): void {
    const { state, formation } = this;
    state.vx = 0;
    state.vy = 0;
    if (player && isPlace(player) && Number.isFinite(player.heading)) {
      if (formation.anchor === "player") this.follow(player);
      else if (formation.anchor === "marker") this.snapToMarkerNear(player, dt);
      if (formation.facePlayer) this.turnTowards(player, dt);
    }
    if (formation.fit) this.fit(dt);
  }

  private fit(dt: number): void {
    const { state } = this;
    let room = 1;
    for (let i = 0; i < this.slots.length; i++) {
      this.offsetOf(i, this.scratch);
      room = Math.min(room, this.roomAlong(this.scratch));
    }
    const most = SCALE_CHANGE_PER_SECOND * dt;
    state.scale += clamp(Math.max(SMALLEST_SCALE, room) - state.scale, -most, most);
  }

  private raiseTo(z = 0): void {
    if (z !== 0 || this.state.z !== undefined) this.state.z = z;
  }

  private follow({ x, y, z, vx, vy }: Player): void {
    const { state } = this;
    this.raiseTo(z);
    state.x = x;
    state.y = y;
    state.vx = vx;
    state.vy = vy;
  }

  /** A formation that is anchored on the player cannot face them, so it takes their heading. */
  private turnTowards(player: Player, dt: number): void {
    const { state } = this;
    const wanted = this.formation.anchor === "player" ? player.heading : atan2(player.y - state.y, player.x - state.x);
    const most = TURN_DEGREES_PER_SECOND * dt;
    state.heading = wrapDegrees(state.heading + clamp(wrapDegrees(wanted - state.heading), -most, most));
  }

  private snapToMarkerNear(player: Player, dt: number): void {
    const { state, nearest } = this;
    const markers = this.world.level.all("marker");
    const rails = this.world.level.all("rail");
    nearest.gap = Infinity;
    for (let i = 0; i < markers.length; i++) this.consider(i, markers[i]!.at[0], markers[i]!.at[1], player);
    for (let i = 0; i < rails.length; i++) {
      const { points } = rails[i]!;
      for (let j = 1; j < points.length; j++) {
        const a = points[j - 1]!;
        const b = points[j]!;
        const share = nearestShare(player.x, player.y, a[0], a[1], b[0], b[1]);
        this.consider(markers.length + i, lerp(a[0], b[0], share), lerp(a[1], b[1], share), player);
      }
    }
    if (nearest.gap === Infinity) return;
    // Sliding is never faster than the player. Anything more is a jump, which has no speed to keep up with.
    const step = length(nearest.x - state.x, nearest.y - state.y);
    if (dt > 0 && step <= 1.01 * length(player.vx, player.vy) * dt) {
      state.vx = (nearest.x - state.x) / dt;
      state.vy = (nearest.y - state.y) / dt;
    }
    state.x = nearest.x;
    state.y = nearest.y;
    state.marker = nearest.marker;
    this.raiseTo(markers[nearest.marker]?.z);
  }

  private consider(marker: number, x: number, y: number, player: Player): void {
    const { nearest } = this;
    const gap = length(x - player.x, y - player.y) - (marker === this.state.marker ? MARKER_LOYALTY : 0);
    if (gap >= nearest.gap) return;
    nearest.gap = gap;
    nearest.marker = marker;
    nearest.x = x;
    nearest.y = y;
  }

  private offsetOf(index: number, offset: Vector): void {
    const { at } = this.slots[index]!;
    const { heading } = this.state;
    offset.x = at[0] * cos(heading) - at[1] * sin(heading);
    offset.y = at[0] * sin(heading) + at[1] * cos(heading);
  }

  /** The share of `offset` that can be laid out from the anchor and still keep clear of walls. */
  private roomAlong(offset: Readonly<Vector>): number {
    const { state, end } = this;
    const reach = length(offset.x, offset.y);
    if (reach === 0) return 1;
    const beyond = 1 + WALL_GAP / reach;
    end.x = state.x + offset.x * beyond;
    end.y = state.y + offset.y * beyond;
    end.z = state.z ?? 0;
    const free = this.world.freeShare(state, end);
    return clamp(free * beyond - WALL_GAP / reach, 0, 1);
  }
}

/** One for each place where the level puts a formation, or a single one if it puts it nowhere. */
export function placeFormations(named: readonly [string, Formation][], world: Ground): PlacedFormation[] {
  return named.flatMap(([name, formation]) => {
    const placements = world.level.all("formation").filter((placement) => placement.formation === name);
    return (placements.length > 0 ? placements : [undefined]).map(
      (placement) => new PlacedFormation(name, formation, world, placement),
    );
  });
}
