import { LIMITS } from "../../schemas/problems/limits.ts";
import { type Placed, Refused } from "./reading/place.ts";

/** Gives out the ids of one file, and remembers what each was for. */
export class Ids {
  readonly places = new Map<string, Placed>();
  private readonly counts = new Map<string, number>();

  /** `wanted` itself if it is free, and otherwise with a number. */
  take(wanted: string, at: Placed): string {
    if (this.places.size >= LIMITS.elements) throw new Refused(at, `This makes over ${LIMITS.elements} elements.`);
    let count = this.counts.get(wanted) ?? 1;
    let id = wanted;
    while (this.places.has(id)) id = `${wanted}-${++count}`;
    this.counts.set(wanted, count);
    this.places.set(id, at);
    return id;
  }
}
