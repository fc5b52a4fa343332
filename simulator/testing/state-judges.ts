import type { ScenarioCheckOf } from "../../schemas/formats/scenario-checks.ts";
import type { Game } from "../game/game.ts";
import { isCalled } from "../stage/actor.ts";
import { isInWindow, secondsInWords } from "../stage/frame.ts";
import { groupVerdict, type Judge } from "./judge.ts";

/** Notes the ticks on which each agent enters the check's state, and leaves the verdict on them to `faultOf`. */
function entryJudge(
  game: Game,
  check: ScenarioCheckOf<"reaches" | "never">,
  faultOf: (ticks: readonly number[]) => string | undefined,
): Judge {
  const entries = new Map<string, number[]>();
  return {
    onEnter(actor, state) {
      if (state !== check.state || !isCalled(actor, check.agent) || !isInWindow(check, game.tick)) return;
      const ticks = entries.get(actor.casting.name) ?? [];
      ticks.push(game.tick);
      entries.set(actor.casting.name, ticks);
    },
    verdict: () => groupVerdict(game, check, (actor) => faultOf(entries.get(actor.casting.name) ?? [])),
  };
}

export function reachesJudge(game: Game, check: ScenarioCheckOf<"reaches">): Judge {
  const { state, times = 1, from, until } = check;
  const window = `${from ? ` from ${from} s` : ""}${until === undefined ? "" : ` by ${until} s`}`;
  return entryJudge(game, check, ({ length }) => {
    if (length >= times) return undefined;
    return length === 0
      ? `did not enter "${state}"${window}`
      : `entered "${state}" ${length} of ${times} times${window}`;
  });
}

export function neverJudge(game: Game, check: ScenarioCheckOf<"never">): Judge {
  return entryJudge(game, check, ([first]) =>
    first === undefined ? undefined : `entered "${check.state}" at ${secondsInWords(first)}`,
  );
}
