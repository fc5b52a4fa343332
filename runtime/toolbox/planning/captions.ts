// What the working of every decision has in common, whether it is compiled or supplied.
import type { Working } from "../../agents/working.ts";
import type { Entity } from "../world/entity.ts";

export function short(value: number): number {
  return Number(value.toFixed(2));
}

export function barInWords(seconds: number): string {
  return `it failed, and is left out for another ${short(seconds)} s`;
}

/** Writes under the agent in the preview, if it has a body with a place. */
export function showOnBody(body: unknown, working: Working, text: string): void {
  const { x, y, radius = 1 } = (body ?? {}) as Partial<Entity>;
  if (x !== undefined && y !== undefined) working.label({ x, y: y - radius - 2 }, text, { tone: "group" });
}
