// What a game with its own physics and navigation gives to the character verbs. docs/own-world.md is the guide.
import type { Level } from "../../schemas/formats/level.ts";
import type { Status } from "../../schemas/program/instructions.ts";
import type { Agent } from "./agent.ts";

/** Metres, with z up. In a project with two dimensions z is 0. */
export interface Position3 {
  x: number;
  y: number;
  z: number;
}

type Place = Readonly<Position3>;

/** A body, as `locate` describes it. Each field starts at its default. */
export interface Presence extends Position3 {
  /** m/s; 0. */
  vx: number;
  vy: number;
  vz: number;
  /** Degrees, counter-clockwise from +x; 0. */
  heading: number;
  /** 0.5. With 0 it is nobody's enemy. */
  radius: number;
  /** m/s; 6. */
  topSpeed: number;
  /** In percent; 100. */
  health: number;
  /** Its agent's team, or "player" if it is no agent. */
  team: string;
}

export interface Blow {
  victim: number;
  damage: number;
  place: Place;
  /** The velocity to throw the victim back with. */
  push: Place;
  /** The attack's cue, or "". */
  name: string;
}

export interface Shot {
  from: Place;
  /** It flies through this place, or if it is lobbed comes down there. */
  to: Place;
  speed: number;
  damage: number;
  /** It hurts every enemy this near to where it ends. */
  blast: number;
  /** m/s. */
  knockback: number;
  isLobbed: boolean;
  name: string;
}

/** A game gives the calls that its behaviours need. What they are given is reused, so copy what you keep. */
export interface WorldAdapter<Body = unknown> {
  /** Describes an entity. False if it is dead or gone. */
  locate?(entity: number, found: Presence): boolean;
  /** Adds to `found` every entity that has a part within `metres` of the agent. More do no harm. */
  near?(agent: Agent<Body>, metres: number, found: number[]): void;
  /** The share of the line that is free of walls and floors, from 0 to 1. Bodies do not count. */
  castRay?(from: Place, to: Place): number;
  /** The metres that this agent would walk, or with none that sound travels. Infinity if there is no way within `most`. */
  wayLength?(walker: Agent<Body> | undefined, from: Place, to: Place, most: number): number;
  /** Goes on along a way to the place, for this tick. It succeeds once it is `within` that, and fails if there is no way. */
  moveTo?(agent: Agent<Body>, place: Place, speed: number, within: number): Status;
  /** Moves straight, for this tick. A dash takes up its velocity at once, whatever the top speed. */
  move?(agent: Agent<Body>, velocity: Place, isDash: boolean): void;
  /** Turns towards a heading in this tick, rather than the way that it goes. */
  face?(agent: Agent<Body>, heading: number): void;
  /** Takes off so as to land there. False if it cannot. */
  jumpTo?(agent: Agent<Body>, place: Place): boolean;
  strike?(agent: Agent<Body>, blow: Readonly<Blow>): void;
  launch?(agent: Agent<Body>, shot: Readonly<Shot>): void;
  /** The player's entity, or 0 while there is none. It is read whenever it is needed. */
  player?: number;
  /** Where the waypoints, markers, routes and formations are: one of the export's levels, by name, or the game's own. */
  level?: string | Level;
}
