import { RECORD } from "../../schemas/program/flight.ts";
import { TIME_TOLERANCE } from "../../schemas/program/instructions.ts";
import type { Agent } from "../agents/agent.ts";
import type { Services } from "../agents/services.ts";
import type { Logbook } from "./logbook.ts";

const SECONDS_BETWEEN_PLACES = 0.05;

interface Tracked {
  id: number;
  /** None for an entity that is only followed. */
  agent: Agent | undefined;
  /** As the recording has it. NaN while it has none. */
  place: Float64Array;
}

/** Notes where the recorded agents and the followed entities are, for the editor's map. */
export class Places {
  private readonly tracked: Tracked[] = [];
  private readonly found = { x: 0.5, y: 0.5, z: 0.5 };
  private notedAt = -Infinity;

  constructor(
    private readonly services: Services,
    private readonly logbook: Logbook,
  ) {}

  track(id: number, agent?: Agent): void {
    const known = this.tracked.find((each) => each.id === id);
    if (known) known.agent = agent ?? known.agent;
    else this.tracked.push({ id, agent, place: new Float64Array(2).fill(Number.NaN) });
    this.notedAt = -Infinity;
  }

  /** False if it was not tracked as that. */
  untrack(id: number, isAgent: boolean): boolean {
    const at = this.tracked.findIndex((each) => each.id === id && (each.agent !== undefined) === isAgent);
    if (at >= 0) this.tracked.splice(at, 1);
    return at >= 0;
  }

  note(now: number, isNewBlock: boolean): void {
    if (!isNewBlock && now - this.notedAt < SECONDS_BETWEEN_PLACES - TIME_TOLERANCE) return;
    this.notedAt = now;
    const { tracked, found, logbook } = this;
    for (let i = 0; i < tracked.length; i++) {
      const { id, agent, place } = tracked[i]!;
      if (!this.isLocated(id, agent)) {
        if (!agent && !Number.isNaN(place[0])) logbook.writeGone(id);
        place[0] = Number.NaN;
      } else if (isNewBlock || place[0] !== Math.fround(found.x) || place[1] !== Math.fround(found.y)) {
        place[0] = Math.fround(found.x);
        place[1] = Math.fround(found.y);
        if (!agent) logbook.name(id);
        logbook.ring.byte(RECORD.PLACE);
        logbook.ring.count(id);
        logbook.ring.number(place, 0);
        logbook.ring.number(place, 1);
      }
    }
  }

  private isLocated(id: number, agent: Agent | undefined): boolean {
    const { found, services } = this;
    try {
      // A game that gave no `locate` may have its agents in a World.
      const support = services.hasOwnLocate ? undefined : services.library.support;
      const asker = support && (agent ?? services.roster.living[0]);
      const isFound = services.locate(id, found) || (asker && support.locate(asker, id, found));
      return Boolean(isFound) && Number.isFinite(found.x + found.y);
    } catch {
      // Agents that use it report that in their ticks.
      return false;
    }
  }
}
