import type { Point } from "../../../schemas/formats/values.ts";
import { type Frame, TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";

const TICKS_KEPT = 4 * TICKS_PER_SECOND;
const TICKS_BETWEEN_POINTS = 4;
/** A straight line over a longer jump in time would cut corners and cross walls. */
const LONGEST_GAP = TICKS_PER_SECOND / 2;

/** Where each agent has lately been. */
export class Trails {
  readonly byAgent = new Map<string, Point[]>();
  private ticks: number[] = [];

  record({ tick, agents }: Frame): void {
    const gap = tick - (this.ticks.at(-1) ?? tick);
    if (gap < 0 || gap > LONGEST_GAP) {
      this.ticks = [];
      this.byAgent.clear();
    }
    if (tick - (this.ticks.at(-1) ?? -Infinity) < TICKS_BETWEEN_POINTS) return;
    this.ticks = [...this.ticks.filter((each) => tick - each <= TICKS_KEPT), tick];
    const before = new Map(this.byAgent);
    this.byAgent.clear();
    for (const { id, x, y, alive } of agents) {
      const trail: Point[] = [...(before.get(id) ?? []), [x, y]];
      if (alive) this.byAgent.set(id, trail.slice(-this.ticks.length));
    }
  }
}
