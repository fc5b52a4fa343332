import type { Actor } from "./actor.ts";
import type { Figure } from "./frame.ts";

// The makings of the figures that the preview shows of a body.

export function counter(label: string, count: number | null | undefined): Figure {
  return { label, text: String(Math.floor(count ?? 0)) };
}

export function duration(label: string, seconds: number | null | undefined): Figure {
  return { label, text: typeof seconds === "number" ? `${seconds.toFixed(2)} s` : "–" };
}

/** Rounded up, so that it says 0% only when nothing is left. */
export function gauge(label: string, share: number): Figure {
  return { label, text: `${Math.max(0, Math.ceil(share * 100 - 1e-9))}%`, share };
}

export function speedOf({ vx, vy }: Actor): Figure {
  const speed = Math.sqrt(vx * vx + vy * vy);
  return { label: "Speed", text: `${speed.toFixed(speed < 10 ? 1 : 0)} m/s` };
}

export const healthOf = ({ health, maxHealth }: Actor): Figure => gauge("Health", health / maxHealth);

/** For a body that fights. */
export function combatFigures(actor: Actor): Figure[] {
  const { shots, hits, kills, deaths } = actor.metrics;
  const accuracy = { label: "Hits", text: `${hits ?? 0} of ${shots ?? 0}` };
  return [healthOf(actor), speedOf(actor), accuracy, counter("Kills", kills), counter("Deaths", deaths)];
}

/** For a body that only moves, and hurts by touch. */
export function roamingFigures(actor: Actor): Figure[] {
  const { distance, touches } = actor.metrics;
  const covered = { label: "Covered", text: `${Math.floor(distance ?? 0)} m` };
  return [healthOf(actor), speedOf(actor), covered, counter("Touches", touches)];
}
