// The attacks of a player on foot. The keys run the same verbs that enemies use, tuned by the player's limits.
import { compileOnce } from "../../compiler/cache.ts";
import { characterNodes } from "../../runtime/characters.ts";
import { type Agent, type Behaviour, Runtime, type RuntimeSnapshot } from "../../runtime/index.ts";
import { cos, sin } from "../../runtime/maths.ts";
import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import type { Actor } from "../stage/actor.ts";
import { DT, type PlayerInput, type PlayerMove } from "../stage/frame.ts";

const expr = (source: string) => ({ expr: source });

function behaviourOf(...steps: Omit<BehaviourNode, "id">[]): Behaviour {
  const children = steps.map((step) => ({ ...step, id: step.type }));
  const variables = { size: { type: "number" }, reach: { type: "number" }, aim: { type: "point" } } as const;
  return { format: "sortie.behaviour", version: 1, variables, root: { id: "steps", type: "sequence", children } };
}

const MOVES = {
  swing: behaviourOf({
    type: "attack",
    params: {
      windUp: 0.06,
      active: 0.1,
      recovery: 0.22,
      angle: 130,
      reach: expr("reach"),
      damage: expr("size"),
      knockback: 7,
    },
  }),
  shoot: behaviourOf({
    type: "shoot",
    params: { at: expr("aim"), windUp: 0, recovery: 0.3, speed: 24, damage: expr("size") },
  }),
  dash: behaviourOf(
    { type: "dash", params: { direction: "ahead", distance: expr("size"), speed: 20 } },
    { type: "wait", params: { seconds: 0.25 } },
  ),
  throw: behaviourOf({
    type: "shoot",
    params: { at: expr("aim"), windUp: 0, recovery: 0.6, speed: 12, lobbed: true, damage: 0, name: "stone" },
  }),
};

/** The limit that gives a player each move, and its size. Of those on one key, the first that it has. */
const KEYS = [
  { key: "fire", move: "swing", limit: "attackDamage" },
  { key: "fire", move: "shoot", limit: "shotDamage" },
  { key: "special", move: "dash", limit: "dashDistance" },
  { key: "special", move: "throw", limit: "throwDistance" },
] as const;

/** What Space and Shift do for a player with these limits. */
export function movesOnKeys(limits: Actor["limits"]): PlayerMove[] {
  const moveOn = (pressed: string) => KEYS.find(({ key, limit }) => key === pressed && (limits[limit] ?? 0) > 0);
  return ["fire", "special"].flatMap((key) => moveOn(key)?.move ?? []);
}

export class Hands {
  private readonly runtime = new Runtime({
    behaviours: MOVES,
    nodes: characterNodes,
    compile: (name, behaviours, catalogue) => compileOnce(name, behaviours, catalogue, false),
  });

  /** The move that the actor is in the middle of. */
  moveOf({ id }: Actor): Agent | undefined {
    return this.runtime.agent(id);
  }

  /** After the keys have set the body's controls. */
  use(actor: Actor, input: PlayerInput): void {
    for (const other of this.runtime.agents) if (other.id !== actor.id) other.remove();
    const move = this.moveOf(actor) ?? this.start(actor, input);
    if (move && move.tick(DT) !== "running") move.remove();
  }

  /** Nothing between moves. */
  snapshot(): RuntimeSnapshot | undefined {
    return this.runtime.agents.length > 0 ? { ...this.runtime.snapshot(), nextId: 1 } : undefined;
  }

  restore(saved: RuntimeSnapshot | undefined, actors: ReadonlyMap<number, Actor>): void {
    this.runtime.restore(saved ?? { ...this.runtime.snapshot(), agents: [] });
    for (const move of this.runtime.agents) move.body = actors.get(move.id);
  }

  private start(actor: Actor, input: PlayerInput): Agent | undefined {
    const { id, limits, x, y, heading } = actor;
    const chosen = KEYS.find(({ key, limit }) => input[key] && (limits[limit] ?? 0) > 0);
    if (!chosen) return undefined;
    const size = limits[chosen.limit]!;
    const aim: [number, number] = [x + size * cos(heading), y + size * sin(heading)];
    return this.runtime.spawn(chosen.move, {
      id,
      body: actor,
      variables: { size, aim, reach: limits.attackReach ?? 0 },
    });
  }
}
