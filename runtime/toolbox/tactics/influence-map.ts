import { counted } from "../../../common/counted.ts";
import type { FunctionDefinition, LoadedNode } from "../../agents/definition.ts";
import { clamp, type Vector } from "../../maths/plane.ts";
import { openGrid } from "../navigation/flood.ts";
import { bodyInWorld } from "../world/minds.ts";
import type { Draft, InfluenceMap } from "../world/state.ts";
import { defineTactic, type Run, tactic } from "./definition.ts";
import { advanceDraft, influenceAt, mapCalled } from "./influence.ts";
import { labelOf, layersParam, stampsOf } from "./layers.ts";

const params = {
  name: {
    type: "text",
    label: "Map",
    description: "As in influence('danger', position).",
    default: "danger",
    provides: "map",
  },
  layers: layersParam,
  filter: {
    type: "choice",
    label: "Then",
    description: "Blur evens each cell out with its neighbours. Sharpen brings out peaks.",
    choices: ["none", "blur", "sharpen"],
    choiceLabels: { none: "Leave it", blur: "Blur", sharpen: "Sharpen" },
    default: "none",
  },
  passes: {
    type: "number",
    label: "Passes",
    min: 1,
    max: 20,
    whole: true,
    default: 1,
    onlyWith: ["filter", "blur", "sharpen"],
  },
  cellSize: { type: "number", label: "Cell size", unit: "m", min: 0.25, default: 2, fixed: true },
  every: { type: "number", label: "Renew every", unit: "s", min: 0, default: 0.5 },
  budget: {
    type: "number",
    label: "Budget",
    description: "The work for each tick, however many agents keep the map. The old map stands until the new is whole.",
    unit: "cells",
    min: 1,
    whole: true,
    default: 1000,
  },
} as const;

type Keeper = LoadedNode<typeof params>;

const NEVER = -1;

function newDraft(run: Run, { params }: Keeper, cells: number): Draft {
  return {
    values: new Array<number>(cells).fill(0),
    stamps: params.layers.flatMap((layer) => stampsOf(run, layer)),
    filter: params.filter,
    passesLeft: params.filter === "none" ? 0 : clamp(Math.round(run.number(params.passes)), 1, 20),
    filtered: [],
  };
}

function keep(run: Run, node: Keeper, map: InfluenceMap): void {
  const { world } = run.body;
  const { time } = world.state;
  const cellSize = run.number(node.params.cellSize);
  const { size } = openGrid(world.level, cellSize);
  // After an edit to the node or the level, what it has no longer fits.
  if (map.cellSize !== cellSize || ((map.draft ?? map).values.length || size) !== size) {
    Object.assign(map, { cellSize, values: [], draft: null, startedAt: NEVER });
  }
  const isDue = map.startedAt === NEVER || time - map.startedAt >= run.number(node.params.every) - 1e-9;
  if (!map.draft && isDue) {
    map.draft = newDraft(run, node, size);
    map.startedAt = time;
  }
  map.keptAt = time;
  advanceDraft(world, map, Math.max(1, run.number(node.params.budget)));
}

export const influenceMap = defineTactic({
  ...tactic,
  type: "influence-map",
  label: "Influence map",
  icon: "flame",
  neverSucceeds: true,
  description:
    "Keeps a map up to date for its whole team, for as long as this runs: put it in a Parallel, or on a commander. Read it with influence('danger', position), or in Pick point.",
  params,
  caption: ({ name, layers }) => `${name}: ${layers || "no layers"}`,
  warnings: ({ params }) =>
    Array.isArray(params?.layers) && params.layers.length > 0 ? [] : ["With no layers, the map is 0 everywhere."],
  tick(run, node) {
    const { body } = run;
    const { state } = body.world;
    const name = run.text(node.params.name);
    let map = mapCalled(body, name);
    if (!map) {
      const times = { startedAt: NEVER, finishedAt: NEVER, keptAt: NEVER };
      map = { name, team: body.team, cellSize: 0, values: [], draft: null, debt: 0, ...times };
      state.maps.push(map);
    }
    if (map.keptAt !== state.time) keep(run, node, map);
    return "running";
  },
  show(run, node, working) {
    const { body } = run;
    const { level, state } = body.world;
    const map = mapCalled(body, run.text(node.params.name));
    if (!map || map.values.length === 0) return working.row({ label: "The first map is in the making", tone: "muted" });
    const { cellSize, columns } = openGrid(level, map.cellSize);
    const peak = map.values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    const values = map.values.map((value) => value / Math.max(1, peak));
    working.heat({ left: level.box.left, bottom: level.box.bottom, cellSize, columns, values }, { tone: "warning" });
    if (body.radius > 0) working.row({ label: "Where it stands", value: influenceAt(body.world, map, body) });
    working.row({ label: "Strongest", value: peak });
    for (const layer of node.params.layers) {
      const label = labelOf(run, layer);
      if (layer.source !== "map") working.row({ label, value: counted(stampsOf(run, layer).length, "source") });
      else if (mapCalled(body, run.text(layer.map))) working.row({ label, value: "added" });
      else working.row({ label, value: "nobody keeps it", tone: "bad" });
    }
    working.row({ label: "Renewed", value: state.time - map.finishedAt, unit: "s ago" });
  },
});

const place: Vector = { x: 0.5, y: 0.5 };

export const influence: FunctionDefinition = {
  name: "influence",
  description: "influence('danger', position) reads its team's influence map at a point; 0 if there is no such map.",
  params: ["text", "point"],
  expects: "map",
  returns: "number",
  apply(values, at, _count, run) {
    const body = bodyInWorld(run);
    const name = run.agent.population.services.texts.textOf(values[at]!);
    place.x = values[at + 1]!;
    place.y = values[at + 2]!;
    values[at] = body ? influenceAt(body.world, mapCalled(body, name), place) : 0;
  },
};
