import { isRecord, sortedEntries } from "../../common/records.ts";
import type { RuntimeSnapshot } from "../../runtime/index.ts";
import { hashText } from "../../runtime/maths.ts";
import type { FormationState, WorldState } from "../../runtime/world.ts";
import { compact } from "../../runtime/world.ts";
import { type Actor, isActor, type Thing } from "../stage/actor.ts";
import type { Incident } from "../stage/frame.ts";
import { setDoors } from "./doors.ts";
import type { Game, GameState } from "./game.ts";
import type { Notes } from "./journal.ts";

type SavedActor = Omit<Actor, "world" | "limits" | "pathAhead">;

/** The whole of a run at one tick, as plain data that shares nothing with the run. */
export interface Snapshot {
  simulated: {
    game: GameState;
    /** In the world's order. */
    entities: (SavedActor | Thing)[];
    actorIds: number[];
    playerId: number;
    formations: FormationState[];
    world: WorldState;
    runtime: RuntimeSnapshot;
    /** While the player is in the middle of a move. */
    hands?: RuntimeSnapshot;
  };
  notes: [string, Notes][];
  incidents?: readonly Incident[];
}

function copy<Data>(data: Data): Data {
  if (Array.isArray(data)) return data.map(copy) as Data;
  if (!isRecord(data)) return data;
  // A spread keeps the object's shape, which is far quicker and smaller than building it key by key.
  const copied: Record<string, unknown> = { ...data };
  for (const key in copied) if (typeof copied[key] === "object") copied[key] = copy(copied[key]);
  return copied as Data;
}

function saved(entity: Actor | Thing): SavedActor | Thing {
  if (!isActor(entity)) return entity;
  const { world: _world, limits: _limits, pathAhead: _pathAhead, pace, ...own } = entity;
  return pace ? { ...own, pace } : own;
}

export function takeSnapshot({ state, world, actors, runtime, hands, journal, incidents }: Game): Snapshot {
  const { doors: _goByTheClock, ...known } = world.state;
  const simulated = {
    game: state,
    entities: (world.entities as (Actor | Thing)[]).map(saved),
    actorIds: actors.map(({ id }) => id),
    playerId: world.player?.id ?? 0,
    formations: world.formations.map((formation) => formation.state),
    world: known,
    runtime: runtime.snapshot(),
    hands: hands.snapshot(),
  };
  return { ...copy({ simulated, notes: [...journal.notes] }), incidents };
}

export function restoreSnapshot(game: Game, snapshot: Snapshot): void {
  const { simulated, notes } = copy(snapshot);
  const { world, runtime, journal } = game;
  const entities = simulated.entities.map((entity): Actor | Thing =>
    "casting" in entity
      ? compact({
          pace: undefined,
          ...entity,
          world,
          limits: game.role(entity.casting.agentType).limits,
          pathAhead: undefined,
        })
      : compact(entity),
  );
  const actors = new Map(entities.filter((entity) => isActor(entity)).map((actor) => [actor.id, actor]));
  // First, since it may refuse, and then nothing has changed.
  runtime.restore(simulated.runtime);

  game.state = simulated.game;
  game.incidents = snapshot.incidents ?? [];
  setDoors(world, game.tick);
  game.actors = simulated.actorIds.map((id) => actors.get(id)!);
  game.things = entities.filter((entity): entity is Thing => !isActor(entity));
  for (const entity of world.entities.toReversed()) world.remove(entity);
  for (const entity of entities) world.add(entity);
  world.state = simulated.world;
  world.player = actors.get(simulated.playerId);
  for (const [index, formation] of world.formations.entries()) formation.state = simulated.formations[index]!;
  game.hands.restore(simulated.hands, actors);
  journal.notes = new Map(notes);
  journal.forgetRecent();
  for (const agent of runtime.agents) {
    const actor = actors.get(agent.id)!;
    agent.body = actor;
    agent.tracer = journal.tracerFor(actor);
  }
}

/** Keys are sorted, so that the order in which a file listed them makes no difference. */
export function checksumOf({ simulated }: Snapshot): string {
  return hashText(
    JSON.stringify(simulated, (_key, value) => (isRecord(value) ? Object.fromEntries(sortedEntries(value)) : value)),
  );
}
