import { cos, sin } from "../../runtime/maths.ts";
import type { LevelMap } from "../../runtime/world.ts";
import type { LevelObjectOf } from "../../schemas/formats/level-objects.ts";
import type { Scenario, ScenarioAgent } from "../../schemas/formats/scenario.ts";
import type { Casting } from "../stage/actor.ts";

type Start = Pick<LevelObjectOf<"start">, "at" | "heading">;

/** Turning by this between neighbours packs a spiral evenly, as in a sunflower. */
const GOLDEN_ANGLE = 137.50776405;
const MOST_TRIES = 50_000;

function teamOf({ team, player }: ScenarioAgent): string {
  return team ?? (player ? "player" : "enemy");
}

export function namesOf({ id, count = 1 }: ScenarioAgent): string[] {
  return count === 1 ? [id] : Array.from({ length: count }, (_, index) => `${id}-${index + 1}`);
}

/** Hands out start positions. Agents that have to share one stand round it, clear of walls and of each other. */
class Starts {
  /** For each start, how many places on the spiral round it have been looked at. */
  private readonly used = new Map<Start, number>();
  private readonly middle: Start;

  constructor(private readonly level: LevelMap) {
    const { left, right, bottom, top } = level.box;
    this.middle = { at: [(left + right) / 2, (bottom + top) / 2] };
  }

  take(entry: ScenarioAgent, radius: number): { x: number; y: number; heading: number } {
    const start = this.candidates(entry).reduce((best, each) => (this.uses(each) < this.uses(best) ? each : best));
    const [x, y] = start.at;
    const heading = start.heading ?? 0;
    const isBuried = this.level.isSolid(x, y);
    for (let place = this.uses(start); place < MOST_TRIES; place++) {
      const reach = radius * 2.4 * Math.sqrt(place);
      const spot = { x: x + reach * cos(place * GOLDEN_ANGLE), y: y + reach * sin(place * GOLDEN_ANGLE), heading };
      this.used.set(start, place + 1);
      if (this.level.isSolid(spot.x, spot.y)) continue;
      const hasRoom = place === 0 || this.level.walls.isClear(spot.x, spot.y, spot.x, spot.y, radius);
      if (hasRoom && (isBuried || this.level.canSee({ x, y }, spot))) return spot;
    }
    return { x, y, heading };
  }

  private uses(start: Start): number {
    return this.used.get(start) ?? 0;
  }

  private candidates(entry: ScenarioAgent): readonly Start[] {
    const named = entry.start === undefined ? undefined : this.level.named("start", entry.start);
    if (named) return [named];
    const all = this.level.all("start");
    const own = all.filter(({ team }) => team === teamOf(entry));
    const open = all.filter(({ team }) => team === undefined);
    // The player has no need of more than its own start; others spill over into those that belong to no team.
    const suitable = entry.player && own.length > 0 ? own : [...own, ...open];
    return suitable.length > 0 ? suitable : all.length > 0 ? all : [this.middle];
  }
}

/** Those that name their start are placed first, so that no other takes it. The result is in the scenario's order. */
export function castScenario(scenario: Scenario, level: LevelMap, radiusOf: (agentType: string) => number): Casting[] {
  const entries = scenario.agents ?? [];
  const starts = new Starts(level);
  const castings = new Map<ScenarioAgent, Casting[]>();
  for (const entry of entries.toSorted((a, b) => Number(a.start === undefined) - Number(b.start === undefined))) {
    const { id: group, agentType, player = false, respawn = 0, variables = {} } = entry;
    const common = { group, agentType, team: teamOf(entry), isPlayer: player, respawn, variables };
    castings.set(
      entry,
      namesOf(entry).map((name) => ({ name, ...common, ...starts.take(entry, radiusOf(agentType)) })),
    );
  }
  return entries.flatMap((entry) => castings.get(entry) ?? []);
}
