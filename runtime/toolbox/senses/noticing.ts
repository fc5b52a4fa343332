import type { Status } from "../../../schemas/program/instructions.ts";
import { type LoadedNode, nodesFor, type Tick } from "../../agents/definition.ts";
import type { Working } from "../../agents/working.ts";
import { distance, type Vector } from "../../maths/plane.ts";
import { certaintyOf, mindToChange, recall, reportTo } from "../world/minds.ts";
import { type Memory, storable } from "../world/state.ts";
import type { Body } from "../world/world.ts";

export type Run = Tick<Body>;

export const { defineNode: defineSense, defineCondition: defineSenseCondition } = nodesFor<Body>();

export const sense = { category: "senses", bodies: [], capability: "senses" } as const;

/** What Look and Listen do on noticing somebody. */
export const noticingParams = {
  keepsOn: {
    type: "boolean",
    label: "Keep on",
    description: "It never ends, so that it can run in a Parallel beside the rest of the behaviour.",
    default: false,
  },
  remembers: {
    type: "number",
    label: "Remembers for",
    description: "Over this time certainty() fades from 1 to 0, and then lastKnown() is forgotten.",
    unit: "s",
    min: 0.1,
    default: 10,
  },
  tellsTeam: {
    type: "boolean",
    label: "Tells its team",
    description: "The whole team remembers the place.",
    default: false,
  },
} as const;

function blankMemory(): Memory {
  return { x: 0, y: 0, time: 0, lasts: 1, how: "seen", by: 0 };
}

function overwrite(memory: Memory, body: Body, place: Readonly<Vector>, how: Memory["how"], lasts: number): void {
  // Within one tick, the eyes know better than the ears.
  if (how === "heard" && memory.how === "seen" && memory.by !== 0 && memory.time === body.world.state.time) return;
  memory.x = place.x;
  memory.y = place.y;
  memory.time = body.world.state.time;
  memory.lasts = lasts;
  memory.how = how;
  memory.by = body.id;
}

export function notice(
  run: Run,
  node: LoadedNode<typeof noticingParams>,
  place: Readonly<Vector>,
  how: Memory["how"],
): Status {
  const { body } = run;
  const { params } = node;
  const lasts = Math.max(noticingParams.remembers.min, storable(run.number(params.remembers)));
  const mind = mindToChange(body);
  mind.memory ??= blankMemory();
  overwrite(mind.memory, body, place, how, lasts);
  if (run.boolean(params.tellsTeam)) {
    if (!reportTo(body)) body.world.state.reports.push({ team: body.team, memory: blankMemory() });
    overwrite(reportTo(body)!.memory, body, place, how, lasts);
  }
  if (!run.boolean(params.keepsOn)) return "success";
  if (run.isExplaining)
    run.explain(node, `it has ${how} somebody ${distance(body, place).toFixed(1)} m away, and keeps on`);
  return "running";
}

/** Only the sense that made a memory draws it, so that two side by side do not both. */
export function showMemory(body: Body, how: Memory["how"], working: Working): void {
  const memory = recall(body);
  if (!memory) return;
  const certainty = certaintyOf(body, memory);
  const isOwn = memory.by === body.id;
  const label = `Last ${memory.how}${isOwn ? "" : " by its team"}`;
  working.row({ label, value: body.world.state.time - memory.time, unit: "s ago" });
  working.row({ label: "Certainty", value: certainty, bar: certainty });
  if (certainty === 1 || (isOwn && memory.how !== how)) return;
  working.point(memory, { tone: "warning" });
  working.circle(memory, body.radius * (1 + 4 * (1 - certainty)), {
    tone: "warning",
    dashed: true,
    label: isOwn ? `${label} ${Math.round(100 * certainty)} %` : label,
  });
}
