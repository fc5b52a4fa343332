import { compileOnce } from "../../compiler/cache.ts";
import { type Agent, Runtime } from "../../runtime/index.ts";
import { advanceStream, length, seedStream, streamValue, type Vector } from "../../runtime/maths.ts";
import { compact, type Entity, newEntity, World } from "../../runtime/world.ts";
import type { Level } from "../../schemas/formats/level.ts";
import type { Project } from "../../schemas/project.ts";
import type { Role } from "../bodies/common/model.ts";
import { bodyModels, features } from "../bodies/registry.ts";
import { type Actor, type Casting, count, isActor, type Thing } from "../stage/actor.ts";
import { DT, type Incident, type PlayerInput, TICKS_PER_SECOND } from "../stage/frame.ts";
import { countSearch } from "../stage/searches.ts";
import type { Shot, Stage } from "../stage/stage.ts";
import { setDoors } from "./doors.ts";
import { launch, strike } from "./fighting.ts";
import { Hands } from "./hands.ts";
import { withIncident } from "./incidents.ts";
import { Journal } from "./journal.ts";
import { isResting, paceActors } from "./pacing.ts";
import { roleOf } from "./roles.ts";
import { advanceShot } from "./shots.ts";
import { type Answers, previewExtensions } from "./stand-ins.ts";

const PLAYER_COLOUR = "#8fd0ff";
const ENEMY_COLOUR = "#ff7a7a";
/** Metres. */
const SHOT_CARRIES = 30;

/** The state that belongs to no entity. */
export interface GameState {
  tick: number;
  nextId: number;
  random: number;
  shots: Shot[];
  /** None until a human takes over. */
  input: PlayerInput | null;
  /** `input` is from a human, and not from the scenario's recorded keys. */
  isLive: boolean;
  answers?: Answers;
}

/** The world's rules: who is in it, and what happens in a tick. */
export class Game implements Stage {
  readonly world: World;
  readonly runtime: Runtime;
  readonly journal = new Journal(() => this.tick);
  readonly hands = new Hands();
  actors: Actor[] = [];
  things: Thing[] = [];
  /** Only for drawing, and not part of the state. */
  incidents: readonly Incident[] = [];
  state: GameState;
  private readonly roles = new Map<string, Role>();

  constructor(
    private readonly project: Project,
    level: Level,
    seed: number,
    explains = false,
  ) {
    this.world = new World(level, project.formation);
    this.world.onSearch = countSearch;
    this.world.onStrike = (body, blow) => strike(body as Actor, blow, this);
    this.world.onLaunch = (body, shot) => launch(body as Actor, shot, this);
    this.world.hasAnimations = false;
    setDoors(this.world, 0);
    this.state = { tick: 0, nextId: 1, random: seedStream(seed, 0), shots: [], input: null, isLive: false };
    const nameOf = (id: number) => this.actors.find((actor) => actor.id === id)?.casting.name ?? String(id);
    this.runtime = new Runtime({
      behaviours: project.behaviour,
      ...previewExtensions(project, () => this.state.answers),
      seed,
      compile: (name, behaviours, catalogue) => compileOnce(name, behaviours, catalogue, explains),
      locate: this.world.locate,
      onCue: (agent, cue) => this.journal.cue(nameOf(agent.id), cue),
      onReport: (report) => this.journal.report(nameOf(report.agent), report),
    });
  }

  get tick(): number {
    return this.state.tick;
  }

  role(agentType: string): Role {
    if (!this.roles.has(agentType)) this.roles.set(agentType, roleOf(this.project, agentType));
    return this.roles.get(agentType)!;
  }

  colourOf({ casting }: Actor): string {
    return this.role(casting.agentType).colour ?? (casting.team === "player" ? PLAYER_COLOUR : ENEMY_COLOUR);
  }

  random(): number {
    this.state.random = advanceStream(this.state.random);
    return streamValue(this.state.random);
  }

  agentOf(actor: Actor): Agent | undefined {
    return this.runtime.agent(actor.id);
  }

  say(actor: Actor, text: string): void {
    this.journal.write(actor.casting.name, "world", text);
  }

  mark(kind: Incident["kind"], { id, x, y, radius }: Pick<Entity, "id" | "x" | "y" | "radius">, damage?: number): void {
    this.incidents = withIncident(this.incidents, { kind, tick: this.tick + 1, entity: id, x, y, radius, damage });
  }

  spawn(casting: Casting): Actor {
    const metrics = Object.entries(this.role(casting.agentType).metrics);
    const initial = Object.fromEntries(metrics.map(([name, spec]) => [name, spec.initial === null ? null : 0]));
    const actor = this.embody(casting, initial, []);
    this.actors.push(actor);
    return actor;
  }

  revive(dead: Actor): Actor {
    const wasPlayer = this.world.player === dead;
    this.world.remove(dead);
    const actor = this.embody(dead.casting, dead.metrics, dead.visited);
    if (wasPlayer) this.world.player = actor;
    this.actors[this.actors.indexOf(dead)] = actor;
    return actor;
  }

  addThing<Fields extends Omit<Thing, "id">>(fields: Fields): Fields & Thing {
    const thing = compact({ id: this.state.nextId++, ...fields });
    this.things.push(thing);
    this.world.add(thing);
    return thing;
  }

  fire(by: Actor, shot: Omit<Shot, "by" | "team" | "colour">): void {
    count(by, "shots");
    if (!shot.lob) this.world.makeNoise(by, SHOT_CARRIES, { by, name: "shot" });
    this.state.shots.push({ ...shot, by: by.id, team: by.team, colour: this.colourOf(by) });
  }

  damage(target: Entity, amount: number, by: number, place: Readonly<Vector> = target): void {
    if (!target.alive) return;
    const lost = Math.min(amount, target.health);
    target.health -= lost;
    target.alive = target.health > 0;
    if (lost > 0) this.mark(target.alive ? "hit" : "death", target, lost);
    if (isActor(target)) {
      count(target, "damageTaken", lost);
      if (target.alive)
        this.agentOf(target)?.send("hit", { sender: by || null, amount: lost, place: [place.x, place.y] });
      else this.bury(target, by);
    }
    for (const feature of features) feature.onDamage?.(this, target, by);
  }

  step(): void {
    const { state, world } = this;
    world.update(DT);
    paceActors(this);
    for (const actor of this.actors) if (actor.alive && !isResting(actor)) this.decide(actor);
    for (const actor of this.actors) if (actor.alive) this.move(actor);
    for (const [type, model] of bodyModels) {
      model.interact?.(
        this.actors.filter((actor) => actor.alive && actor.kind === type),
        this,
      );
    }
    if (state.shots.length > 0) state.shots = state.shots.filter((shot) => advanceShot(shot, this));
    for (const feature of features) feature.step?.(this);
    for (const actor of this.actors) {
      const { respawn } = actor.casting;
      if (!actor.alive && respawn > 0 && state.tick - actor.diedAt >= respawn * TICKS_PER_SECOND) this.revive(actor);
    }
    // The bodies have moved, and checks and the inspector read senses before the next update.
    world.revision++;
    state.tick++;
    setDoors(world, state.tick);
  }

  private decide(actor: Actor): void {
    const { model } = this.role(actor.casting.agentType);
    const { input } = this.state;
    model.definition.clearControls(actor);
    if (actor.pathAhead) actor.pathAhead.length = 0;
    if (input && actor === this.world.player) {
      this.agentOf(actor)?.remove();
      model.drive(actor, input);
      this.hands.use(actor, input);
    } else this.agentOf(actor)?.tick(actor.pace?.seconds ?? DT);
  }

  private move(actor: Actor): void {
    this.role(actor.casting.agentType).model.move(actor, this);
    count(actor, "distance", length(actor.vx, actor.vy) * DT);
  }

  private bury(actor: Actor, by: number): void {
    const killer = this.actors.find((other) => other.id === by && other !== actor);
    if (killer) count(killer, "kills");
    count(actor, "deaths");
    actor.diedAt = this.tick;
    actor.vx = 0;
    actor.vy = 0;
    this.agentOf(actor)?.remove();
    this.world.releaseSlot(actor);
    this.world.noteDeath(actor);
    this.say(actor, killer ? `Destroyed by ${killer.casting.name}` : "Destroyed");
  }

  private embody(casting: Casting, metrics: Actor["metrics"], visited: string[]): Actor {
    const { model, limits } = this.role(casting.agentType);
    const { team, x, y, heading } = casting;
    const entity = newEntity(model.definition.type, { id: this.state.nextId++, team, x, y, heading, limits });
    const record = { casting, metrics, visited, diedAt: -1, touchedWallAt: -1, pace: undefined };
    const actor = compact(model.equip({ ...entity, ...record, world: this.world, limits, pathAhead: undefined }, this));
    this.world.add(actor);
    if (casting.isPlayer) this.world.player ??= actor;
    this.animate(actor);
    return actor;
  }

  /** Gives an actor its agent, if its type has a behaviour. */
  animate(actor: Actor): Agent | undefined {
    const { id, team, casting } = actor;
    const { behaviour, variables } = this.role(casting.agentType);
    if (behaviour === undefined) return undefined;
    const agent = this.runtime.spawn(behaviour, { id, team, body: actor, variables: variables(casting.variables) });
    agent.tracer = this.journal.tracerFor(actor);
    return agent;
  }
}
