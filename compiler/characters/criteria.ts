// What Pick point scores a place by.
import type { ParamWords } from "../../schemas/catalogue/specs.ts";
import { Condition, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { CompiledRow } from "../core/elements.ts";
import { Vector } from "./vector.ts";
import { aboutWorld, ask, degreesBetween, isClear, type Presence } from "./world.ts";

export const CRITERIA = {
  cover: "Cover",
  ambush: "Ambush",
  view: "A view of the threat",
  flank: "The threat's flank",
  near: "A short walk",
  far: "Far from the threat",
  towards: "Near a point",
  influence: "Influence",
} as const;

/** Metres. Cover leaves this much room beside the body, which never stops dead on its point. */
const MARGIN = 0.75;
/** Metres. From an ambush, this step aside brings the threat into sight. */
const PEEK = 3;

export const criteriaParam = {
  type: "table",
  label: "Scores by",
  description:
    "A point's score is their weighted sum. Cover is 1 out of the threat's sight, and a view 1 in it. Ambush is 1 in cover, within 3 m of a view. A flank rises to 1 a quarter of the way round the threat, at half the front's distance or more. Distances run from 0 to 1, and influence is the map's value.",
  row: "criterion",
  rows: [
    { by: "cover", required: true },
    { by: "near", weight: 0.5 },
  ],
  rowCaption: ({ by, weight, map }: ParamWords) => `${weight === "1" ? "" : `${weight} × `}${map ?? by}`,
  columns: {
    by: {
      type: "choice",
      label: "By",
      choices: ["cover", "ambush", "view", "flank", "near", "far", "towards", "influence"],
      choiceLabels: CRITERIA,
      default: "cover",
    },
    map: { type: "text", label: "Map", default: "danger", expects: "map", onlyWith: ["by", "influence"] },
    point: {
      type: "point",
      label: "Point",
      description: "With none, the place of its order.",
      optional: true,
      onlyWith: ["by", "towards"],
    },
    front: {
      type: "point",
      label: "Front",
      description: "Where the threat is held from, such as the teammate who fires at it. With none, where it stands.",
      optional: true,
      onlyWith: ["by", "flank"],
    },
    weight: { type: "number", label: "Weight", description: "Below 0 it counts against a point.", default: 1 },
    required: {
      type: "boolean",
      label: "Required",
      description: "A point without it is ruled out.",
      default: false,
      onlyWith: ["by", "cover", "ambush", "view"],
    },
  },
} as const;

export type Criterion = CompiledRow<{ criteria: typeof criteriaParam }>["criteria"][number];

export const needsThreat = ({ by }: Criterion): boolean => by !== "near" && by !== "towards" && by !== "influence";

/** How things stand for one pick. */
export interface Situation {
  body: Presence;
  threat: Vector;
  within: Value;
  /** Ends the pick, because a criterion's point is not there. */
  lackPoint(): void;
}

export interface Measure {
  weight: Value;
  isRequired: Condition;
  /** `walk` is the metres to it round walls. */
  of(place: Vector, walk: Value): Value;
}

/** Whether the threat sees a place that lies `metres` to either side of its line to `place`. One inside a wall is hidden. */
function isSeenWithin(code: Builder, threat: Vector, place: Vector, metres: Value): Condition {
  const isSeenAside = (aside: Value) =>
    Condition.after(() => {
      const gap = code.keep(threat.groundDistanceTo(place));
      const scale = code.keep(aside.over(gap.is(0).choose(1, gap)));
      const x = place.x.minus(place.y.minus(threat.y).times(scale));
      const y = place.y.plus(place.x.minus(threat.x).times(scale));
      const beside = new Vector(code, x, y, place.z).kept();
      return isClear(code, threat, beside).and(isClear(code, place, beside));
    });
  return isSeenAside(metres).or(isSeenAside(metres.times(-1)));
}

/** Through space, except in a world that leaves heights out. */
function ruler(code: Builder): (from: Vector, to: Vector) => Value {
  if (code.dimensions === 2) return (from, to) => from.distanceTo(to);
  const { isFlat } = aboutWorld(code);
  return (from, to) => isFlat.isTrue.choose(from.groundDistanceTo(to), from.distanceTo(to));
}

/** Reads a criterion's parameters once, for all points. */
export function measureFor(code: Builder, criterion: Criterion, situation: Situation): Measure {
  const { body, threat, within, lackPoint } = situation;
  const weight = code.keep(criterion.weight);
  const scale = (of: Measure["of"]): Measure => ({ weight, of, isRequired: Condition.of(false) });
  const test = (holds: (place: Vector) => Condition): Measure => ({
    weight,
    of: (place) => holds(place).asNumber,
    isRequired: code.keep(criterion.required).isTrue,
  });
  const isCovered = (place: Vector) =>
    isClear(code, threat, place).or(isSeenWithin(code, threat, place, body.radius.plus(MARGIN))).not;
  const there = (point: Vector) => {
    code.if(point.isNowhere, lackPoint);
    return point;
  };
  switch (criterion.by) {
    case "cover":
      return test(isCovered);
    case "ambush":
      return test((place) => isCovered(place).and(isSeenWithin(code, threat, place, body.radius.plus(PEEK))));
    case "view":
      return test((place) => isClear(code, place, threat));
    case "flank": {
      const front = criterion.front ? there(Vector.of(code, criterion.front)) : body.place;
      const [bearing, range] = [code.keep(threat.headingTo(front)), code.keep(threat.groundDistanceTo(front))];
      const roundness = (place: Vector) => degreesBetween(code, bearing, threat.headingTo(place)).over(90).min(1);
      // Otherwise the quickest way round the threat would be to stand on it.
      const standOff = (place: Vector) => threat.groundDistanceTo(place).times(2).over(range).orZero.min(1);
      return scale((place) => roundness(place).times(standOff(place)));
    }
    case "near":
      return scale((_place, walk) => Value.of(1).minus(walk.over(within)));
    case "far": {
      const metres = ruler(code);
      return scale((place) => metres(place, threat).over(metres(body.place, threat).plus(within)));
    }
    case "towards": {
      const point = there(
        criterion.point ? Vector.of(code, criterion.point) : Vector.in(code, ask(code, "order place")),
      );
      const metres = ruler(code);
      return scale((place) => Value.of(1).minus(metres(place, point).over(metres(body.place, point).plus(within))));
    }
    case "influence": {
      const map = code.keep(criterion.map);
      return scale((place) => ask(code, "influence at", map, place));
    }
  }
}
