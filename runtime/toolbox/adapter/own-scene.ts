// A game's own world: its adapter, and beside it all that Sortie's World would have kept.

import { getOwn } from "../../../common/records.ts";
import { didYouMean } from "../../../common/suggest.ts";
import type { Bundle } from "../../../schemas/formats/bundle-types.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import type { Status } from "../../../schemas/program/instructions.ts";
import type { Agent } from "../../agents/agent.ts";
import type { LoadedNode, Tick } from "../../agents/definition.ts";
import type { Services } from "../../agents/services.ts";
import type { Position3, Presence, WorldAdapter } from "../../agents/world-adapter.ts";
import type { OwnWorld } from "../../agents/world-support.ts";
import { type PlacedFormation, placeFormations } from "../world/formations.ts";
import { certaintyOf, dropOldNoises } from "../world/knowledge.ts";
import { LevelMap } from "../world/level-map.ts";
import { releaseSlotOf } from "../world/slots.ts";
import { worldOf } from "./built-in-scene.ts";
import { copyPlace, nearestEnemyIn } from "./enemies.ts";
import { blankKnowledge, type OwnKnowledge, type OwnMind, readKnowledge } from "./own-knowledge.ts";
import { lacking, newPresence, type Scene } from "./scene.ts";
import { SENSES } from "./senses.ts";
import { travel } from "./travel.ts";

/** m/s. The footsteps of one who is faster still carry no further. */
const FASTEST = 20;

export const CALLS = [
  "locate",
  "near",
  "castRay",
  "wayLength",
  "moveTo",
  "move",
  "face",
  "jumpTo",
  "strike",
  "launch",
] as const;

type Calls = Required<Omit<WorldAdapter, "level">>;

/** A forgotten `return` must not pass for a no. */
function yesOrNo(call: string, answer: unknown): boolean {
  if (typeof answer === "boolean") return answer;
  throw new TypeError(`${call} answered ${String(answer)}, not true or false.`);
}

/** The same adapter, with a call that throws in place of each that it lacks. */
function completed(given: WorldAdapter): Calls {
  const calls = Object.fromEntries(CALLS.map((name) => [name, given[name]?.bind(given) ?? (() => lacking(name))]));
  const { locate, jumpTo } = calls as Omit<Calls, "player">;
  const checked: Partial<Calls> = {
    locate: (entity, found) => yesOrNo("locate", locate(entity, found)),
    jumpTo: (agent, place) => yesOrNo("jumpTo", jumpTo(agent, place)),
  };
  return Object.defineProperty({ ...calls, ...checked } as Calls, "player", { get: () => given.player ?? 0 });
}

export class OwnScene implements Scene, OwnWorld {
  readonly adapter: Calls;
  readonly isFlat = false;
  readonly hasAnimations = true;
  knowledge = blankKnowledge();
  private readonly presence = newPresence();
  /** The formations, and what they were placed from. */
  private placed: { level?: LevelMap; shapes?: object; formations: PlacedFormation[] } = { formations: [] };

  constructor(
    readonly given: WorldAdapter,
    private readonly services: Services,
  ) {
    this.adapter = completed(given);
  }

  private get exported(): Partial<Pick<Bundle, "levels" | "formations">> {
    return (this.services.runtime as { bundle?: Bundle }).bundle ?? {};
  }

  get level(): LevelMap {
    const { level = lacking("a level") } = this.given;
    const { levels = {} } = this.exported;
    const found: Level | undefined = typeof level === "string" ? getOwn(levels, level) : level;
    if (found) return LevelMap.of(found);
    throw new RangeError(`The export has no level "${level}".${didYouMean(level as string, Object.keys(levels))}`);
  }

  /** Placed anew when the level or a formation changes. Those that still have as many slots keep their holders. */
  get formations(): readonly PlacedFormation[] {
    const { level, knowledge } = this;
    const placed = this.placed;
    const shapes = this.exported.formations;
    if (placed.level === level && placed.shapes === shapes) return placed.formations;
    const formations = placeFormations(Object.entries(shapes ?? {}), {
      level,
      freeShare: (from, to) => this.adapter.castRay({ z: 0, ...from }, { z: 0, ...to }),
    });
    const states = [...knowledge.formations];
    for (const formation of formations) {
      const at = states.findIndex(
        ({ name, holders }) => name === formation.name && holders.length === formation.slots.length,
      );
      const [kept] = at < 0 ? [] : states.splice(at, 1);
      if (kept && placed.level) formation.state.holders = kept.holders;
      else if (kept) formation.state = kept;
    }
    knowledge.formations = formations.map(({ name, state }) => Object.assign(state, { name }));
    this.placed = { level, shapes, formations };
    return formations;
  }

  knower(agent: Agent): Agent {
    return agent;
  }

  mindToChange(id: number): OwnMind {
    this.knowledge.minds[id] ??= { memory: null, picked: null, tickedAt: null, post: null };
    return this.knowledge.minds[id];
  }

  find(entity: number): Presence | undefined {
    const found = this.presence;
    found.x = found.y = found.z = found.vx = found.vy = found.vz = found.heading = 0;
    found.radius = 0.5;
    found.topSpeed = 6;
    found.health = 100;
    found.team = this.services.roster.find(entity)?.team ?? "player";
    if (!(entity > 0) || !this.adapter.locate(entity, found)) return undefined;
    if (this.services.library.dimensions === 2) found.z = found.vz = 0;
    const { x, y, z, vx, vy, vz, heading, radius, topSpeed, health } = found;
    if (Number.isFinite(x + y + z + vx + vy + vz + heading + radius + topSpeed + health)) return found;
    throw new TypeError(`locate gave entity ${entity} a field that is no finite number: ${JSON.stringify(found)}.`);
  }

  findBody(agent: Agent): Presence | undefined {
    return this.find(agent.id);
  }

  listEnemies(agent: Agent, metres: number, perSpeed: number, list: number[]): number {
    const reach = metres + perSpeed * FASTEST;
    list.length = 0;
    const answer: unknown = reach >= 0 && this.adapter.near(agent, reach, list);
    if (list.length === 0 && Array.isArray(answer) && answer.length > 0)
      throw new TypeError("near answered with a list. It must add the entities to the one that it is given.");
    let count = 0;
    for (let i = 0; i < list.length; i++) {
      if (typeof list[i] !== "number") throw new TypeError(`near added ${String(list[i])}, not an entity's number.`);
      const other = list[i] === agent.id ? undefined : this.find(list[i]!);
      if (other && other.team !== agent.team && other.radius > 0) list[count++] = list[i]!;
    }
    return count;
  }

  nearestEnemy(agent: Agent): number {
    return nearestEnemyIn(this, agent).id;
  }

  isOnGround(agent: Agent): boolean {
    return this.sense("onGround", agent) === true;
  }

  // What the core calls.

  holds(agent: Agent): boolean {
    return worldOf(agent.body) === undefined;
  }

  locate(entity: number, position: Position3): boolean {
    const found = this.given.locate && this.find(entity);
    if (found) copyPlace(position, found);
    return found !== undefined;
  }

  /** The world's time goes by its agents' ticks, so that it does not matter how the game ticks them. */
  keepTime(agent: Agent, dt: number): void {
    const { knowledge } = this;
    const mind = this.mindToChange(agent.id);
    const time = mind.tickedAt === null ? knowledge.time : Math.max(knowledge.time, mind.tickedAt + dt);
    const passed = time - knowledge.time;
    knowledge.time = mind.tickedAt = time;
    if (passed === 0) return;
    dropOldNoises(knowledge);
    for (let i = knowledge.reports.length - 1; i >= 0; i--)
      if (certaintyOf(knowledge, knowledge.reports[i]!.memory) === 0) knowledge.reports.splice(i, 1);
    if (knowledge.formations.length > 0) this.moveFormations(passed);
  }

  sense(name: string, agent: Agent) {
    return (getOwn(SENSES, name) ?? lacking(`the sense "${name}"`)).read(this, agent);
  }

  travel(run: Tick, node: LoadedNode): Status {
    return travel(this, run, node);
  }

  asSeenBy(observed: Agent): OwnWorld {
    const sense = (name: string) => this.sense(name, observed);
    return Object.assign(Object.create(this), { observed, sense, keepTime() {}, forget() {} });
  }

  forget({ id }: Agent): void {
    delete this.knowledge.minds[id];
    for (const { holders } of this.knowledge.formations) if (holders.includes(id)) holders[holders.indexOf(id)] = 0;
  }

  save(): OwnKnowledge {
    return JSON.parse(JSON.stringify(this.knowledge));
  }

  read(saved: unknown): () => void {
    const knowledge = saved === undefined ? blankKnowledge() : readKnowledge(saved);
    return () => {
      this.knowledge = knowledge;
      this.placed = { formations: [] };
    };
  }

  private moveFormations(seconds: number): void {
    const { formations } = this;
    for (let i = 0; i < formations.length; i++) {
      const { holders } = formations[i]!.state;
      for (let slot = 0; slot < holders.length; slot++)
        if (holders[slot] !== 0 && !this.find(holders[slot]!)) releaseSlotOf(formations, holders[slot]!);
      formations[i]!.update(this.find(this.adapter.player), seconds);
    }
  }
}
