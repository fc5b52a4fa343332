import { carryOver, isSame, skeletonOf } from "../../runtime/debug.ts";
import type { Game } from "../../simulator/game/game.ts";
import { reequip } from "../../simulator/game/placing.ts";
import type { Simulation } from "../../simulator/game/simulation.ts";
import { restoreSnapshot, type Snapshot } from "../../simulator/game/snapshot.ts";
import type { Casting, Thing } from "../../simulator/stage/actor.ts";

type Saved = Snapshot["simulated"]["entities"][number];
type SavedActor = Exclude<Saved, Thing>;

const isSavedActor = (entity: Saved): entity is SavedActor => "casting" in entity;

/** Decides, entity by entity, what a run keeps and what it takes from a fresh start of the edited project. */
class Merge {
  private nextId: number;
  private readonly fresh: Saved[];
  private readonly keepsSkeleton: boolean;

  constructor(
    private readonly old: Simulation,
    private readonly next: Simulation,
  ) {
    this.nextId = old.game.state.nextId;
    this.keepsSkeleton = isSame(skeletonOf(old.level), skeletonOf(next.level));
    this.fresh = next.snapshot().simulated.entities;
  }

  snapshot(): Snapshot {
    const { simulated, notes } = this.old.snapshot();
    const kept = simulated.entities.flatMap((entity): Saved[] =>
      isSavedActor(entity) ? this.actor(entity) : this.thing(entity),
    );
    const names = new Set(simulated.entities.map(labelOf));
    const added = this.fresh
      .filter((entity) => !names.has(labelOf(entity)))
      .map((entity) => ({ ...entity, id: this.nextId++ }));
    const entities = [...kept, ...added];
    const actors = entities.filter(isSavedActor);
    const order = (id: number) =>
      simulated.actorIds.includes(id) ? simulated.actorIds.indexOf(id) : id + simulated.actorIds.length;
    const formations = this.next.game.world.formations.map(({ name, placement, state }) => {
      const place = this.old.game.world.formations.findIndex(
        (each) => each.name === name && isSame(each.placement, placement),
      );
      const before = simulated.formations[place];
      return before
        ? { ...before, holders: state.holders.map((_, slot) => before.holders[slot] ?? 0) }
        : { ...state, holders: state.holders.map(() => 0) };
    });
    return {
      notes,
      simulated: {
        game: { ...simulated.game, nextId: this.nextId },
        entities,
        actorIds: actors.map(({ id }) => id).sort((a, b) => order(a) - order(b)),
        playerId: actors.find(({ casting }) => casting.isPlayer)?.id ?? 0,
        formations,
        world: simulated.world,
        runtime: { ...simulated.runtime, agents: [], world: [], teams: [] },
      },
    };
  }

  private thing(thing: Thing): Thing[] {
    const fresh = this.fresh.find((each) => labelOf(each) === labelOf(thing)) as Thing | undefined;
    const [before, after] = [this.old, this.next].map(({ level }) =>
      level.objects?.filter(({ type }) => type === level.objects?.find(({ id }) => id === thing.objectId)?.type),
    );
    const [was, is] = [before, after].map((all) => all?.find(({ id }) => id === thing.objectId));
    if (!is) return [];
    const isUnchanged = isSame(was, is) && before?.indexOf(was!) === after?.indexOf(is);
    return [isUnchanged || !fresh ? thing : { ...fresh, id: thing.id }];
  }

  private actor(actor: SavedActor): SavedActor[] {
    const { old, next } = this;
    const fresh = this.fresh.find((each) => labelOf(each) === labelOf(actor)) as SavedActor | undefined;
    const wasCast = old.firstCast.some(({ name }) => name === actor.casting.name);
    if (!fresh && (wasCast || !next.project.agent.has(actor.casting.agentType))) return [];
    const casting = fresh?.casting ?? actor.casting;
    const { model, limits } = next.game.role(casting.agentType);
    if (model.definition.type !== actor.kind) return fresh ? [{ ...fresh, id: actor.id }] : [];
    const { radius = 0, health: maxHealth = 1 } = limits;
    const health = maxHealth === actor.maxHealth ? actor.health : (actor.health / actor.maxHealth) * maxHealth;
    // What has never left its place, such as a gun, follows when the level moves it.
    const staysPut = actor.x === actor.casting.x && actor.y === actor.casting.y;
    const place = staysPut ? { x: casting.x, y: casting.y } : {};
    const updated = { ...actor, ...place, casting, team: casting.team, radius, maxHealth, health };
    return [this.keepsSkeleton || !model.remembers ? updated : reequipped(updated, next.game)];
  }
}

function labelOf(entity: Saved): string {
  return isSavedActor(entity) ? `agent ${entity.casting.name}` : `thing ${entity.objectId}`;
}

function reequipped(saved: SavedActor, game: Game): SavedActor {
  const { limits } = game.role(saved.casting.agentType);
  const { world: _world, limits: _limits, ...own } = reequip({ ...saved, world: game.world, limits }, game);
  return own;
}

function restartedVariables(old: Game, before: Casting, next: Game, after: Casting): Set<string> {
  const [was, is] = [
    old.role(before.agentType).variables(before.variables),
    next.role(after.agentType).variables(after.variables),
  ];
  return new Set([...Object.keys(was), ...Object.keys(is)].filter((name) => !isSame(was[name], is[name])));
}

/** Makes `next`, a fresh start of an edited project, go on from where `old` is. `old` is of no further use. */
export function goOnFrom(old: Simulation, next: Simulation): void {
  const { game } = next;
  game.journal.watch(old.game.journal.watched);
  // A run that has not started has nothing worth keeping.
  if (old.tick === 0) return;
  restoreSnapshot(game, new Merge(old, next).snapshot());
  // All move before any node runs, since a node may send to another agent.
  const finishes = game.actors.flatMap((actor) => {
    if (!actor.alive) return [];
    const before = old.game.actors.find(({ id }) => id === actor.id);
    const earlier = before && old.game.agentOf(before);
    const activity = game.journal.forgetEntries(actor.casting.name, earlier);
    const agent = game.animate(actor);
    if (!before || !earlier || agent?.behaviour !== earlier.behaviour) return [];
    const restarted = restartedVariables(old.game, before.casting, game, actor.casting);
    for (const { name, initial } of agent.variables.values())
      if (!isSame(initial, earlier.variables.get(name)?.initial)) restarted.add(name);
    // Those have just been given what the agent now starts with.
    const starts = [...restarted]
      .filter((name) => agent.variables.has(name))
      .map((name) => [name, agent.get(name)] as const);
    const finish = carryOver(earlier, agent);
    for (const [name, value] of starts) agent.set(name, value);
    return () => {
      finish();
      game.journal.recallEntries(actor.casting.name, agent, activity);
    };
  });
  for (const finish of finishes) finish();
}
