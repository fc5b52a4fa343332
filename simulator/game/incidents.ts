import { INCIDENT_TICKS, type Incident } from "../stage/frame.ts";

/** Hits on one entity this close together count as one, as those of a hazard that hurts on every tick do. */
const TICKS_OF_ONE_HIT = 12;
/** In a massacre, the oldest give way. */
const MOST_INCIDENTS = 60;

export const isFresh = (incident: Incident, tick: number): boolean => tick - incident.tick < INCIDENT_TICKS;

/** A new list, with no incident changed: frames and snapshots share the old one. */
export function withIncident(incidents: readonly Incident[], incident: Incident): Incident[] {
  const { kind, entity, tick, damage = 0 } = incident;
  const fresh = incidents.filter((each) => isFresh(each, tick));
  const earlier =
    kind === "hit" &&
    fresh.find((each) => each.kind === kind && each.entity === entity && tick - each.tick < TICKS_OF_ONE_HIT);
  if (earlier) return fresh.with(fresh.indexOf(earlier), { ...earlier, damage: (earlier.damage ?? 0) + damage });
  return [...fresh.slice(1 - MOST_INCIDENTS), incident];
}
