import { NOWHERE } from "../../schemas/program/instructions.ts";
import { type Condition, type Numeric, Place, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";

/** A place or a velocity in space. With two dimensions its z is 0. As with any value, using it twice works it out twice. */
export class Vector {
  readonly x: Value;
  readonly y: Value;
  readonly z: Value;

  constructor(
    private readonly code: Builder,
    x: Numeric,
    y: Numeric,
    z: Numeric = 0,
  ) {
    this.x = Value.of(x);
    this.y = Value.of(y);
    this.z = Value.of(code.dimensions === 3 ? z : 0);
  }

  /** The three numbers from `offset` on, or the whole of a point. */
  static in(code: Builder, numbers: Place, offset = 0): Vector {
    return new Vector(code, numbers.part(offset), numbers.part(offset + 1), numbers.part(offset + 2));
  }

  /** Works a point out now. */
  static of(code: Builder, point: Value): Vector {
    return Vector.in(code, point instanceof Place ? point : code.keep(point));
  }

  /** One metre along a heading, worked out now. */
  static along(code: Builder, heading: Value): Vector {
    return new Vector(code, code.apply("cos", [heading]), code.apply("sin", [heading])).kept();
  }

  /** As an operation's arguments. */
  get parts(): Value[] {
    return [this.x, this.y, this.z];
  }

  /** As a value of the language. */
  get point(): Value {
    return Value.joined(this.parts.slice(0, this.code.dimensions));
  }

  get isNowhere(): Condition {
    return this.x.is(NOWHERE);
  }

  /** Turned a quarter to the left, on the ground. */
  get leftwards(): Vector {
    return new Vector(this.code, Value.of(0).minus(this.y), this.x);
  }

  get onGround(): Vector {
    return new Vector(this.code, this.x, this.y);
  }

  /** Works it out now, so that it can be used many times. */
  kept(): Vector {
    return Vector.in(this.code, this.code.keep(this.point));
  }

  plus({ x, y, z }: Vector): Vector {
    return new Vector(this.code, this.x.plus(x), this.y.plus(y), this.z.plus(z));
  }

  minus({ x, y, z }: Vector): Vector {
    return new Vector(this.code, this.x.minus(x), this.y.minus(y), this.z.minus(z));
  }

  times(factor: Numeric): Vector {
    return new Vector(this.code, this.x.times(factor), this.y.times(factor), this.z.times(factor));
  }

  dot({ x, y, z }: Vector): Value {
    const onGround = this.x.times(x).plus(this.y.times(y));
    return this.code.dimensions === 3 ? onGround.plus(this.z.times(z)) : onGround;
  }

  get length(): Value {
    return this.code.apply("sqrt", [this.dot(this)]);
  }

  distanceTo(other: Vector): Value {
    if (this.code.dimensions === 2) return this.groundDistanceTo(other);
    return this.code.apply("distance in space", [...this.parts, ...other.parts]);
  }

  groundDistanceTo({ x, y }: Vector): Value {
    return this.code.apply("distance", [this.x, this.y, x, y]);
  }

  headingTo({ x, y }: Vector): Value {
    return this.code.apply("direction", [this.x, this.y, x, y]);
  }
}
