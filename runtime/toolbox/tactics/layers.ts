import { tagParam } from "../../../schemas/catalogue/shared-params.ts";
import type { ParamWords } from "../../../schemas/catalogue/specs.ts";
import { NOWHERE } from "../../../schemas/program/instructions.ts";
import type { LoadedNode } from "../../agents/definition.ts";
import { pow } from "../../maths/elementary.ts";
import type { Vector } from "../../maths/plane.ts";
import { storable } from "../world/knowledge.ts";
import { isEnemy } from "../world/senses.ts";
import type { Stamp } from "../world/state.ts";
import { hasTag, type Run } from "./definition.ts";

const SOURCES = {
  enemies: "Enemies",
  allies: "Its team",
  losses: "Where its team died",
  kills: "Where enemies died",
  waypoints: "Waypoints",
  point: "A point",
  map: "Another map",
} as const;

const spreading = ["source", "enemies", "allies", "losses", "kills", "waypoints", "point"] as const;

/** A death that has faded below this is not worth its work. */
const FAINTEST = 0.01;

export const layersParam = {
  type: "table",
  label: "Layers",
  description: "The map is their sum. Each source is worth the layer's weight where it is, and 0 at its range.",
  row: "layer",
  rows: [{ source: "enemies" }],
  rowCaption: ({ source, weight, map }: ParamWords) => `${weight === "1" ? "" : `${weight} × `}${map ?? source}`,
  columns: {
    source: {
      type: "choice",
      label: "From",
      choices: ["enemies", "allies", "losses", "kills", "waypoints", "point", "map"],
      choiceLabels: SOURCES,
      default: "enemies",
    },
    tag: { ...tagParam, onlyWith: ["source", "waypoints"] },
    at: {
      type: "point",
      label: "At",
      description: "Such as lastKnown(). With none, where this agent is.",
      optional: true,
      onlyWith: ["source", "point"],
    },
    map: { type: "text", label: "Map", default: "danger", expects: "map", onlyWith: ["source", "map"] },
    weight: { type: "number", label: "Weight", description: "Below 0 it takes away.", default: 1 },
    range: { type: "number", label: "Range", unit: "m", min: 0, default: 12, onlyWith: spreading },
    spread: {
      type: "choice",
      label: "Spreads",
      choices: ["flood", "falloff"],
      choiceLabels: { flood: "Round walls", falloff: "Through walls" },
      default: "flood",
      onlyWith: spreading,
    },
    halfLife: {
      type: "number",
      label: "Half forgotten in",
      description: "With none, a death never fades.",
      unit: "s",
      min: 0.1,
      optional: true,
      onlyWith: ["source", "losses", "kills"],
    },
  },
} as const;

export type Layer = LoadedNode<{ layers: typeof layersParam }>["params"]["layers"][number];

export function labelOf(run: Run, { source, map }: Layer): string {
  return source === "map" ? `Map "${run.text(map)}"` : SOURCES[source];
}

/** What a layer would add to a map now. */
export function stampsOf(run: Run, layer: Layer): Stamp[] {
  const { body } = run;
  const { entities, state, level } = body.world;
  const weight = storable(run.number(layer.weight));
  const range = storable(run.number(layer.range));
  const floods = layer.spread === "flood";
  const stampAt = ({ x, y }: Readonly<Vector>, share = 1) => ({
    x: storable(x),
    y: storable(y),
    range,
    floods,
    strength: weight * share,
  });
  switch (layer.source) {
    case "enemies":
      return entities.filter((other) => other.alive && isEnemy(other, body)).map((other) => stampAt(other));
    case "allies":
      return entities.flatMap((other) =>
        other.alive && other.radius > 0 && other.team === body.team ? stampAt(other) : [],
      );
    case "losses":
    case "kills": {
      const halfLife = layer.halfLife ? Math.max(0.1, run.number(layer.halfLife)) : Infinity;
      return state.deaths.flatMap((death) => {
        const share = pow(0.5, (state.time - death.time) / halfLife);
        const counts = (death.team === body.team) === (layer.source === "losses");
        return counts && share >= FAINTEST ? stampAt(death, share) : [];
      });
    }
    case "waypoints": {
      const tag = layer.tag ? run.text(layer.tag) : "";
      return level
        .all("waypoint")
        .flatMap((each) => (hasTag(each, tag) ? stampAt({ x: each.at[0], y: each.at[1] }) : []));
    }
    case "point": {
      const place = layer.at ? run.point(layer.at) : body;
      return place.x === NOWHERE ? [] : [stampAt(place)];
    }
    case "map":
      return [{ map: run.text(layer.map), strength: weight }];
  }
}
