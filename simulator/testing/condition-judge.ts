import { standardExtensions } from "../../runtime/catalogue.ts";
import { type Agent, type Behaviour, Runtime } from "../../runtime/index.ts";
import type { ScenarioCheckOf } from "../../schemas/formats/scenario-checks.ts";
import type { Project } from "../../schemas/project.ts";
import { type Actor, isCalled } from "../actor.ts";
import { secondsInWords } from "../frame.ts";
import type { Game } from "../game.ts";
import { groupVerdict, isInWindow, type Judge } from "./judge.ts";

/** A behaviour that only tests `when`, with the senses and variables of an agent type. */
export function observerFor(project: Project, agentType: string, when: string): Behaviour {
  const { body, behaviour = "" } = project.agent.get(agentType) ?? {};
  const declared = Object.entries(project.behaviour.get(behaviour)?.variables ?? {});
  const variables = Object.fromEntries(declared.map(([name, { type }]) => [name, { type }]));
  return {
    format: "sortie.behaviour",
    version: 1,
    body,
    variables,
    root: { id: "check", type: "condition", params: { when } },
  };
}

interface Readings {
  firstFalse?: number;
  wasEverTrue: boolean;
  isTrue: boolean;
}

/** The condition runs in a runtime of its own, so that checking cannot change the run. The dead are not looked at. */
export function holdsJudge(game: Game, check: ScenarioCheckOf<"holds">, project: Project): Judge {
  const { when, during = "always", state } = check;
  const behaviours = new Map([...project.agent.keys()].map((type) => [type, observerFor(project, type, when)]));
  const runtime = new Runtime({ behaviours, ...standardExtensions, locate: game.world.locate, onReport: () => {} });
  const records = new Map<string, Readings>();

  function test(actor: Actor, agent: Agent | undefined): boolean {
    const observer = runtime.agent(actor.id) ?? runtime.spawn(actor.casting.agentType, { id: actor.id, body: actor });
    for (const { name, scope } of observer.variables.values()) {
      if (agent && scope !== "sense" && when.includes(name)) observer.set(name, agent.get(name));
    }
    return observer.tick(0) === "success";
  }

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
        record.isTrue = test(actor, agent);
        record.wasEverTrue ||= record.isTrue;
        if (!record.isTrue) record.firstFalse ??= game.tick;
        records.set(actor.casting.name, record);
      }
    },
    verdict: () => groupVerdict(game, check, faultOf),
  };
}
