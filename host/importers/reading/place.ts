import type { Problem } from "../../../schemas/problems/problem.ts";

export type Place = Pick<Problem, "file" | "line" | "column">;

/** Something in a source. Finding a line costs time, so `place` is read only when there is something to say. */
export interface Placed {
  readonly place: Place;
}

/** Stops an import. A file that is "not a source", such as a tileset, does not stop others that came with it. */
export class Refused extends Error {
  readonly problem: Problem;

  constructor(
    at: Placed,
    message: string,
    readonly reason: "faulty" | "not a source" = "faulty",
  ) {
    super(message);
    this.problem = { severity: "error", ...at.place, message };
  }
}

const LONGEST_QUOTE = 60;

/** Text of the source, for a message. */
export function quoted(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line}"`;
}
