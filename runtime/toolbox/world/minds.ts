import type { Tick } from "../../agents/definition.ts";
import { NOWHERE } from "../../agents/operations.ts";
import type { Vector } from "../../maths/plane.ts";
import type { Memory, Mind } from "./state.ts";
import type { Body } from "./world.ts";

const BLANK: Readonly<Mind> = { memory: null, picked: null, order: null };

/** Any behaviour can call a function, also one with no body or with a game's own. */
export function bodyInWorld({ body }: Tick): Body | undefined {
  return (body as Partial<Body> | undefined)?.world ? (body as Body) : undefined;
}

export function mindOf(body: Body | undefined): Readonly<Mind> {
  return body?.world.state.minds[body.id] ?? BLANK;
}

export function mindToChange({ world: { state }, id }: Body): Mind {
  state.minds[id] ??= { ...BLANK };
  return state.minds[id];
}

/** From 1 when it is made, down to 0. */
export function certaintyOf({ world }: Body, memory: Memory | null | undefined): number {
  return memory ? Math.max(0, 1 - (world.state.time - memory.time) / memory.lasts) : 0;
}

export function reportTo({ world, team }: Body): { memory: Memory } | undefined {
  const { reports } = world.state;
  for (let i = 0; i < reports.length; i++) if (reports[i]!.team === team) return reports[i];
  return undefined;
}

/** The newer of its own memory and its team's, of those that have not faded. */
export function recall(body: Body): Memory | undefined {
  const own = mindOf(body).memory;
  const told = reportTo(body)?.memory;
  if (!own || certaintyOf(body, own) === 0) return certaintyOf(body, told) > 0 ? told : undefined;
  return told && told.time > own.time && certaintyOf(body, told) > 0 ? told : own;
}

/** As a function's result. No place is where a gone entity is, so that nodes fail rather than go there. */
export function returnPlace(values: Float64Array, at: number, place: Readonly<Vector> | null | undefined): void {
  values[at] = place?.x ?? NOWHERE;
  values[at + 1] = place?.y ?? NOWHERE;
}
