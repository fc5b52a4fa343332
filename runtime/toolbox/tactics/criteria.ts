import type { ParamWords } from "../../../schemas/catalogue/specs.ts";
import type { LoadedNode } from "../../agents/definition.ts";
import { NOWHERE } from "../../agents/operations.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import type { LevelMap } from "../world/level-map.ts";
import { mindOf } from "../world/minds.ts";
import type { Run } from "./definition.ts";
import { influenceAt, mapCalled } from "./influence.ts";

const CRITERIA = {
  cover: "Cover",
  ambush: "Ambush",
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
    "A point's score is their weighted sum. Cover is 1 out of the threat's sight. Ambush is 1 in cover, within 3 m of a view of it. Distances run from 0 to 1, and influence is the map's value.",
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
      choices: ["cover", "ambush", "near", "far", "towards", "influence"],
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
    weight: { type: "number", label: "Weight", description: "Below 0 it counts against a point.", default: 1 },
    required: {
      type: "boolean",
      label: "Required",
      description: "A point without it is ruled out.",
      default: false,
      onlyWith: ["by", "cover", "ambush"],
    },
  },
} as const;

export type Criterion = LoadedNode<{ criteria: typeof criteriaParam }>["params"]["criteria"][number];

export const needsThreat = ({ by }: Criterion): boolean => by === "cover" || by === "ambush" || by === "far";

export function pointToBeNear(run: Run, { point }: Criterion): Vector | undefined {
  const place = point ? run.point(point) : mindOf(run.body).order?.place;
  return place && place.x !== NOWHERE ? { x: place.x, y: place.y } : undefined;
}

/** How things stand for one pick. */
export interface Situation {
  threat: Readonly<Vector>;
  within: number;
}

/** Whether the threat sees the place that lies `aside` metres across its line to `place`. One inside a wall is hidden. */
function isSeenAside(level: LevelMap, threat: Readonly<Vector>, place: Readonly<Vector>, aside: number): boolean {
  const scale = aside / (distance(threat, place) || 1);
  const x = place.x - (place.y - threat.y) * scale;
  const y = place.y + (place.x - threat.x) * scale;
  return level.walls.isClear(threat.x, threat.y, x, y, 0) && level.walls.isClear(place.x, place.y, x, y, 0);
}

function isSeenWithin(level: LevelMap, threat: Readonly<Vector>, place: Readonly<Vector>, metres: number): boolean {
  return isSeenAside(level, threat, place, metres) || isSeenAside(level, threat, place, -metres);
}

export interface Measure {
  weight: number;
  isRequired: boolean;
  /** `walk` is the metres to it round walls. */
  of(place: Readonly<Vector>, walk: number): number;
}

/** Reads a criterion's parameters once, for all points. */
export function measureFor(run: Run, criterion: Criterion, { threat, within }: Situation): Measure {
  const { body } = run;
  const { level } = body.world;
  const isCovered = (place: Readonly<Vector>) =>
    !level.canSee(threat, place) && !isSeenWithin(level, threat, place, body.radius + MARGIN);
  const weight = run.number(criterion.weight);
  const measure = (of: Measure["of"], isRequired = false) => ({ weight, of, isRequired });
  switch (criterion.by) {
    case "cover":
      return measure((place) => +isCovered(place), run.boolean(criterion.required));
    case "ambush":
      return measure(
        (place) => +(isCovered(place) && isSeenWithin(level, threat, place, body.radius + PEEK)),
        run.boolean(criterion.required),
      );
    case "near":
      return measure((_place, walk) => 1 - walk / within);
    case "far":
      return measure((place) => distance(place, threat) / (distance(body, threat) + within));
    case "towards": {
      const point = pointToBeNear(run, criterion) ?? body;
      return measure((place) => 1 - distance(place, point) / (distance(body, point) + within));
    }
    case "influence": {
      const map = mapCalled(body, run.text(criterion.map));
      return measure((place) => influenceAt(body.world, map, place));
    }
  }
}

export function labelOf(run: Run, { by, map }: Criterion): string {
  return by === "influence" ? `Map "${run.text(map)}"` : CRITERIA[by];
}
