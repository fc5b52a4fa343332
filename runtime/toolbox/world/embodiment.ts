import { getOwn } from "../../../common/records.ts";
import type { Status } from "../../../schemas/program/instructions.ts";
import type { BodyDefinition } from "../../agents/definition.ts";
import type { Vector } from "../../maths/plane.ts";
import type { Entity } from "./entity.ts";
import type { Body } from "./world.ts";

/** What every body starts as. */
export interface BareBody extends Body {
  readonly limits: Readonly<Record<string, number>>;
}

/** How a wish becomes one kind of body's own controls, for this tick. */
export interface Mover<Own extends Body = Body> {
  /**
   * In a dash, a body that can takes up the velocity at once, even beyond its top speed. Only the character verbs' straight
   * moves give `isDash`, and they leave it facing as it is while it slows down afterwards.
   */
  moveAt(body: Own, velocity: Readonly<Vector>, isDash?: boolean): void;
  /** A car or a plane faces only the way that it goes, so there a later `moveAt` wins. */
  turnTo(body: Own, heading: number): void;
  /** Takes off so as to land there. False if it is in the air, or cannot make that jump. */
  jumpTo?(body: Own, place: Readonly<Vector>): boolean;
  /**
   * One tick of going to a place by a way of its own, such as by jumps. Nothing, here and from `wayLength`, if this body
   * moves freely after all, as a flier does: then the way round the walls serves.
   */
  followWay?(body: Own, place: Readonly<Vector>, speed: number, within: number): Status | undefined;
  /** In metres; Infinity if there is no way. */
  wayLength?(body: Own, from: Readonly<Vector>, to: Readonly<Vector>): number | undefined;
  /** Throws it, and takes control away from it for a moment. */
  knockBack?(body: Own, velocity: Readonly<Vector>): void;
  topSpeed(body: Own): number;
  /** The m/s² that it can count on for stopping. */
  braking(body: Own): number;
  /** Of its tightest turn at a speed; 0 if it can move sideways. */
  turnRadius(body: Own, speed: number): number;
  /** Any slower, in m/s, and it has stopped: left alone, it stays where it is. */
  restingSpeed: number;
  /** Once it has rolled past a place that it is near enough to, it stops there rather than go round again. */
  stopsOncePast?: boolean;
}

/** A kind of body that lives in a World: its senses and verbs, and the fields that those work on. */
export interface BodyKind<Own extends Body> extends BodyDefinition<Own> {
  /** With one, the steering nodes and Go to can move it. */
  mover?: Mover<Own>;
  /** `equip` notes places in the level's lists, such as a waypoint, so it is done again when an edit changes those. */
  remembersLevel?: boolean;
  /** Adds its controls and memory. */
  equip<Bare extends BareBody>(this: void, bare: Bare): Bare & Own;
  /** Before each tick, so that a control which nothing sets is at rest. */
  clearControls(this: void, body: Own): void;
}

const definedMovers = new Map<string, Mover>();

/** Makes a kind of body known to the toolbox. One with a mover gains the capability "steering". */
export function defineBody<Own extends Body>(kind: BodyKind<Own>): BodyKind<Own> {
  const { type, mover, capabilities = [] } = kind;
  if (!mover) return kind;
  if (!definedMovers.has(type)) definedMovers.set(type, mover);
  return { ...kind, capabilities: [...capabilities, "steering"] };
}

/** For a body that `World.embody` did not make, such as one from a saved game. */
export function definedMover(type: string): Mover | undefined {
  return definedMovers.get(type);
}

export interface Placement {
  x: number;
  y: number;
  heading?: number;
  /** By default "enemy". */
  team?: string;
  /** By default the next that is free. */
  id?: number;
  /** Those that differ from the body's defaults, as an agent type lists them. */
  limits?: Readonly<Record<string, number>>;
}

export function limitsOf(
  { limits }: Pick<BodyDefinition, "limits">,
  given: Placement["limits"],
): Record<string, number> {
  return Object.fromEntries(Object.entries(limits).map(([name, spec]) => [name, getOwn(given, name) ?? spec.default]));
}

/** At rest and in full health. `limits` are all of them. */
export function newEntity(kind: string, { id, team, x, y, heading, limits }: Required<Placement>): Entity {
  const { radius = 0, health = 1 } = limits;
  return { id, kind, team, alive: true, x, y, vx: 0, vy: 0, heading, radius, health, maxHealth: health };
}

/**
 * A copy that V8 keeps as a struct. An object that gains many fields by spreading or assigning becomes a hash table, several
 * times slower to use; JSON.parse is the one way to lay out a struct from keys that are known only at run time.
 */
export function compact<Fields extends object>(entity: Fields): Fields {
  // Sorted, so that a restored entity has the same layout as a new one.
  const keys = Object.keys(entity).sort();
  const outline = keys.map(
    (key) => `${JSON.stringify(key)}:${typeof entity[key as keyof Fields] === "number" ? 0 : null}`,
  );
  return Object.assign(JSON.parse(`{${outline.join()}}`), entity);
}
