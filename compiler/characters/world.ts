// What the character verbs ask of a world, in words that a rule can read. Each call writes its code where it stands.
import type { Status } from "../../schemas/program/instructions.ts";
import { ITSELF, TRAVEL, WORLD_OPERATIONS, type WorldOperationName } from "../../schemas/program/world-operations.ts";
import { Condition, type Numeric, Place, type Value } from "../code/values.ts";
import type { Builder, Reported } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import type { Cause } from "../core/facts.ts";
import { Vector } from "./vector.ts";

/** What every rule here has in common: it runs on any body with a capability, or with none in a game's own world. */
export const inWorld = { bodies: [], asksWorld: true } as const;

export const character = { ...inWorld, capability: "character" } as const;

/**
 * Carries out a world operation, and gives where its results lie. A recording holds only the answers that the game got, so
 * never call it in a `show`, and for an explanation only in `forExplanation`.
 */
export function ask(code: Builder, name: WorldOperationName, ...args: (Numeric | Vector)[]): Place {
  const { takes, gives } = WORLD_OPERATIONS[name];
  const numbers = args.flatMap((arg) => (arg instanceof Vector ? arg.parts : arg));
  if (numbers.length !== takes) throw new RangeError(`"${name}" takes ${takes} numbers, not ${numbers.length}.`);
  return new Place(code.apply(name, numbers, gives).load(code), gives);
}

/** A body, as it was when it was asked about. */
export interface Presence {
  id: Value;
  isThere: Condition;
  place: Vector;
  velocity: Vector;
  heading: Value;
  radius: Value;
  topSpeed: Value;
}

export function where(code: Builder, entity: Numeric): Presence {
  const found = ask(code, "where", entity);
  return {
    id: found.part(0),
    isThere: found.part(0).isTrue,
    place: Vector.in(code, found, 1),
    velocity: Vector.in(code, found, 4),
    heading: found.part(7),
    radius: found.part(8),
    topSpeed: found.part(9),
  };
}

export const nearestEnemy = (code: Builder): Presence => where(code, ask(code, "nearest enemy"));

export function failBecause(code: Builder, node: Node, cause: Cause, ...values: Reported[]): void {
  code.explain(node, cause, ...values);
  code.answer("failure");
}

/** Its own body. The node fails if the world does not have that. */
export function itself(code: Builder, node: Node): Presence {
  const body = where(code, ITSELF);
  code.if(body.isThere.not, () => failBecause(code, node, "no body"));
  return body;
}

export function aboutWorld(code: Builder) {
  const about = ask(code, "about world");
  return { time: about.part(0), serial: about.part(1), isFlat: about.part(2), lacksAnimations: about.part(3) };
}

/** An entity parameter, or with none the player. The node fails if that is not there. */
export function targetOf(code: Builder, node: Node, target: Value | undefined): Presence {
  const found = where(code, target ?? ask(code, "player"));
  code.if(found.isThere.not, () => failBecause(code, node, "no target"));
  return found;
}

/** Likewise for a point parameter. */
export function placeOf(code: Builder, node: Node, target: Value | undefined): Vector {
  if (!target) return targetOf(code, node, undefined).place;
  const place = Vector.of(code, target);
  code.if(place.isNowhere, () => failBecause(code, node, "no target"));
  return place;
}

/** A `speed` parameter, within what the body can do. */
export function speedOf(code: Builder, body: Presence, speed: Value | undefined): Value {
  return speed ? code.keep(speed.orZero.min(body.topSpeed).max(0)) : body.topSpeed;
}

/** Every enemy within `metres`, and a further `perSpeed` for each m/s of its speed. Some that are further off may be among them. */
export function forEachEnemy(code: Builder, metres: Numeric, perSpeed: Numeric, write: (enemy: Presence) => void) {
  code.count(ask(code, "list enemies", metres, perSpeed), (index) => {
    const enemy = where(code, ask(code, "listed", index));
    code.if(enemy.isThere, () => write(enemy));
  });
}

export function isClear(code: Builder, from: Vector, to: Vector): Condition {
  return Condition.after(() => ask(code, "cast ray", from, to).is(1));
}

export function moveTo(code: Builder, place: Vector, speed: Value, within: Numeric): (status: Status) => Condition {
  const answer = ask(code, "move to", place, speed, within);
  return (status) => answer.is(TRAVEL.indexOf(status));
}

/** A place straight above or below it has no direction, so then it keeps its heading. */
export function headingTo(body: Presence, place: Vector): Value {
  return place.x.is(body.place.x).and(place.y.is(body.place.y)).choose(body.heading, body.place.headingTo(place));
}

/** From 0 to 180. */
export function degreesBetween(code: Builder, heading: Value, other: Value): Value {
  return code.apply("abs", [code.apply("turn", [heading, other])]);
}
