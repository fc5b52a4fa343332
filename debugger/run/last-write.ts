// What gave a variable its value: a node, the scenario, the user, an edit or a respawn.
import { getOwn } from "../../common/records.ts";
import { isSame } from "../../runtime/debug.ts";
import type { Game } from "../../simulator/game/game.ts";
import { refTo } from "../../simulator/game/journal.ts";
import type { Simulation } from "../../simulator/game/simulation.ts";
import { type Actor, isCalled } from "../../simulator/stage/actor.ts";
import { type ElementRef, ticksIn } from "../../simulator/stage/frame.ts";
import type { Explanation } from "../why/reasons.ts";
import type { Intervention } from "./interventions.ts";

export interface LastWrite {
  /** The number of ticks run when it can first be seen. */
  tick: number;
  /** Whose node wrote it, or who spawned: with a shared variable, maybe another agent. */
  agent: string | undefined;
  /** "edit" and "spawn" gave it its starting value. In a recording, "game" is all that lies outside the agent. */
  by: (ElementRef & { name: string }) | "user" | "scenario" | "edit" | "spawn" | "game";
}

/** One of those who had the variable at some moment. */
interface Holder {
  actor: Actor;
  /** What its agent type or the scenario starts it with, if either does. */
  given: unknown;
  /** An edit that changes this starts the variable anew. */
  start: unknown[];
}

/** Follows one variable of one agent through a run. */
export class WriteTracker {
  constructor(
    private readonly agent: Pick<Actor["casting"], "name" | "team">,
    private readonly variable: string,
    private readonly scope: string,
  ) {}

  /** Those whose nodes can write it. Any of them may have it only inside a subtree. */
  sharersIn({ actors }: Game): Actor[] {
    const { agent, scope } = this;
    return actors.filter(
      ({ casting: { name }, team }) =>
        name === agent.name || scope === "world" || (scope === "team" && team === agent.team),
    );
  }

  holdersIn(game: Game): Holder[] {
    return this.sharersIn(game).flatMap((actor) => {
      const handle = game.agentOf(actor)?.variables.get(this.variable);
      if (handle?.scope !== this.scope) return [];
      const { behaviour, variables } = game.role(actor.casting.agentType);
      const given = getOwn(variables(actor.casting.variables), this.variable);
      return { actor, given, start: [behaviour, handle.type, handle.initial, given] };
    });
  }

  /** The last write among what was done to a run on its reaching `simulation.tick`. */
  byHand(simulation: Simulation, done: readonly Intervention[], before: readonly Holder[]): LastWrite | undefined {
    const { game, tick } = simulation;
    const holders = this.holdersIn(game);
    const isRestarted = holders.some(({ actor, start, given }) => {
      const former = before.find((each) => each.actor.casting.name === actor.casting.name);
      return former ? !isSame(former.start, start) : this.setsOnSpawning(given) || before.length === 0;
    });
    const last = done.findLast((action) => {
      if (action.type === "edit") return isRestarted;
      if (action.type !== "set" || action.variable !== this.variable) return false;
      const holder = holders.find(({ actor }) => actor.casting.name === action.agent);
      return !!holder && game.agentOf(holder.actor)!.variables.get(this.variable)!.row.accepts(action.value);
    });
    return last && { tick, agent: undefined, by: last.type === "edit" ? "edit" : "user" };
  }

  /** The last write of the tick that `simulation` has just run. In a tick the script comes first, then nodes, then spawning. */
  inTick(
    { game, tick }: Simulation,
    script: Simulation["scenario"]["script"],
    explanations: ReadonlyMap<string, Explanation>,
    before: readonly Holder[],
  ): LastWrite | undefined {
    const { variable, scope } = this;
    const spawned = this.holdersIn(game).findLast(
      ({ actor, given }) => this.setsOnSpawning(given) && !before.some((each) => each.actor.id === actor.id),
    );
    if (spawned) return { tick, agent: spawned.actor.casting.name, by: "spawn" };
    for (const [agent, { writes }] of [...explanations].reverse()) {
      const write = writes.findLast(
        (each) => each.variable === variable && each.scope === scope && (scope !== "agent" || each.isOwn),
      );
      if (write) return { tick, agent, by: { ...refTo(write.by), name: write.by.name } };
    }
    const isScripted = script?.some(
      ({ at, agent, variables = {} }) =>
        ticksIn(at) === tick - 1 &&
        Object.hasOwn(variables, variable) &&
        before.some(({ actor }) => isCalled(actor, agent)),
    );
    return isScripted ? { tick, agent: undefined, by: "scenario" } : undefined;
  }

  /** A newcomer leaves a shared variable as it is, unless it brings a value of its own. */
  private setsOnSpawning(given: unknown): boolean {
    return given !== undefined || (this.scope !== "team" && this.scope !== "world");
  }
}
