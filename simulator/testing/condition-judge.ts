import type { ScenarioCheckOf } from "../../schemas/formats/scenario-checks.ts";
import type { Project } from "../../schemas/project.ts";
import type { Game } from "../game/game.ts";
import { type Actor, isCalled } from "../stage/actor.ts";
import { isInWindow, secondsInWords } from "../stage/frame.ts";
import { groupVerdict, type Judge } from "./judge.ts";
import { conditionTester } from "./observer.ts";

interface Readings {
  firstFalse?: number;
  wasEverTrue: boolean;
  isTrue: boolean;
}

/** The dead are not looked at. */
export function holdsJudge(game: Game, check: ScenarioCheckOf<"holds">, project: Project): Judge {
  const { when, during = "always", state } = check;
  const test = conditionTester(game, project, when);
  const records = new Map<string, Readings>();

  function faultOf({ casting }: Actor): string | undefined {
    const record = records.get(casting.name);
    if (!record) return `was never ${state === undefined ? "alive" : `in "${state}"`} when "${when}" was due`;
    if (during === "sometime") return record.wasEverTrue ? undefined : `never had "${when}"`;
    if (during === "end") return record.isTrue ? undefined : `did not end with "${when}"`;
    return record.firstFalse === undefined ? undefined : `broke "${when}" at ${secondsInWords(record.firstFalse)}`;
  }

  return {
    afterTick() {
      if (!isInWindow(check, game.tick)) return;
      for (const actor of game.actors) {
        if (!actor.alive || !isCalled(actor, check.agent)) continue;
        const agent = game.agentOf(actor);
        if (state !== undefined && !agent?.active().some(({ element }) => element.id === state)) continue;
        const record = records.get(actor.casting.name) ?? { wasEverTrue: false, isTrue: false };
        record.isTrue = test(actor);
        record.wasEverTrue ||= record.isTrue;
        if (!record.isTrue) record.firstFalse ??= game.tick;
        records.set(actor.casting.name, record);
      }
    },
    verdict: () => groupVerdict(game, check, faultOf),
  };
}
