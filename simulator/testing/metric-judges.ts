import { getOwn } from "../../common/records.ts";
import type { ScenarioCheckOf } from "../../schemas/formats/scenario-checks.ts";
import type { Game } from "../game/game.ts";
import type { Actor } from "../stage/actor.ts";
import { actorsCalled, groupVerdict, type Judge, nobodyCalled } from "./judge.ts";

/** Null if any of them has no value, such as a best lap with no lap done. */
function totalOf(actors: readonly Actor[], metric: string): number | null {
  const values = actors.map((actor) => getOwn(actor.metrics, metric) ?? null);
  return values.includes(null) ? null : values.reduce((sum: number, value) => sum + (value ?? 0), 0);
}

function shown(value: number | null): string {
  return value === null ? "none" : String(Number(value.toFixed(2)));
}

export function metricJudge(game: Game, check: ScenarioCheckOf<"metric">): Judge {
  const { agent, metric, min = -Infinity, max = Infinity } = check;
  function faultOf(actors: readonly Actor[]): string | undefined {
    const value = totalOf(actors, metric);
    if (value === null) return `had no ${metric}`;
    if (value < min) return `had ${metric} ${shown(value)}, under ${min}`;
    return value > max ? `had ${metric} ${shown(value)}, over ${max}` : undefined;
  }
  return {
    verdict() {
      const actors = actorsCalled(game, agent);
      if (check.which !== "total" || actors.length === 0) return groupVerdict(game, check, (actor) => faultOf([actor]));
      const fault = faultOf(actors);
      return fault && `In all, ${agent} ${fault}.`;
    },
  };
}

export function beatsJudge(game: Game, check: ScenarioCheckOf<"beats">): Judge {
  const { agent, other, metric, better = "higher", margin = 0 } = check;
  function meanOf(name: string): number | null {
    const actors = actorsCalled(game, name);
    const total = totalOf(actors, metric);
    return total === null ? null : total / actors.length;
  }
  return {
    verdict() {
      const absent = [agent, other].find((name) => actorsCalled(game, name).length === 0);
      if (absent !== undefined) return nobodyCalled(absent);
      const [own, rival] = [meanOf(agent), meanOf(other)];
      // To have a result at all beats having none.
      if (own !== null && (rival === null || (better === "higher" ? own - rival : rival - own) > margin))
        return undefined;
      return `${agent} had ${metric} ${shown(own)}, against ${shown(rival)} for ${other}.`;
    },
  };
}
