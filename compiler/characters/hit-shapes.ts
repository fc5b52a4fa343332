// Whether an attack's shape touches a body, which is a disc.
import { Condition, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { CompiledRow } from "../core/elements.ts";
import { Vector } from "./vector.ts";
import type { Presence } from "./world.ts";

export const SHAPES = ["arc", "box", "circle"] as const;

const metres = (label: string, description: string) =>
  ({ type: "number", label, description, unit: "m", min: 0 }) as const;

export const shapeParams = {
  shape: { type: "choice", label: "Shape", choices: SHAPES, default: "arc" },
  reach: {
    ...metres("Reach", "From the shape's start: an arc's or a circle's radius, or a box's length."),
    default: 2,
  },
  angle: { type: "number", label: "Sweep", unit: "°", min: 0, max: 360, default: 100, onlyWith: ["shape", "arc"] },
  width: { ...metres("Width", "Across the way that it faces."), default: 1, onlyWith: ["shape", "box"] },
  ahead: { type: "number", label: "Starts ahead by", description: "Of its own middle.", unit: "m", default: 0 },
  height: {
    ...metres("Height", "How far above and below itself it hits, in a game with three dimensions."),
    default: 1.5,
  },
} as const;

export interface Shape {
  /** No part of it is further than this from the attacker. */
  extent: Value;
  touches(victim: Presence): Condition;
}

/** Reads the parameters once, for all victims. */
export function shapeOf(code: Builder, params: CompiledRow<typeof shapeParams>, body: Presence): Shape {
  const [reach, ahead, height] = [code.keep(params.reach), code.keep(params.ahead), code.keep(params.height)];
  const halfSize = code.keep(params.shape === "box" ? params.width.over(2) : params.angle.over(2));
  const forwards = Vector.along(code, body.heading);
  const abs = (value: Value) => code.apply("abs", [value]);
  const start = new Vector(code, 0, 0);

  /** The victim's middle is given with the shape's start as the origin, facing +x, and mirrored to y above 0. */
  function touchesDisc(middle: Vector, radius: Value): Condition {
    const isWithinReach = start.groundDistanceTo(middle).isAtMost(reach.plus(radius));
    if (params.shape === "circle") return isWithinReach;
    if (params.shape === "box") {
      const nearest = new Vector(code, middle.x.max(0).min(reach), middle.y.min(halfSize));
      return nearest.groundDistanceTo(middle).isAtMost(radius);
    }
    const touchesEdge = Condition.after(() => {
      const edge = Vector.along(code, halfSize);
      return edge
        .times(code.keep(edge.dot(middle).max(0).min(reach)))
        .groundDistanceTo(middle)
        .isAtMost(radius);
    });
    return isWithinReach.and(start.headingTo(middle).isAtMost(halfSize).or(touchesEdge));
  }

  const across = params.shape === "box" ? halfSize : Value.of(0);
  return {
    extent: abs(ahead)
      .plus(reach)
      .plus(across)
      .plus(code.dimensions === 3 ? height : 0),
    touches: ({ place, radius }) =>
      Condition.after(() => {
        const offset = place.minus(body.place).kept();
        const middle = new Vector(code, forwards.dot(offset).minus(ahead), abs(forwards.leftwards.dot(offset))).kept();
        return abs(offset.z).isAtMost(height).and(touchesDisc(middle, radius));
      }),
  };
}
