import { NOWHERE } from "../../../schemas/program/instructions.ts";
import type { Tick } from "../../agents/definition.ts";
import type { Vector } from "../../maths/plane.ts";
import type { WorldMind } from "./state.ts";
import type { Body } from "./world.ts";

const BLANK: Readonly<WorldMind> = { memory: null, picked: null, order: null };

/** Any behaviour can call a function, also one with no body or with a game's own. */
export function bodyInWorld({ body }: Tick): Body | undefined {
  return (body as Partial<Body> | undefined)?.world ? (body as Body) : undefined;
}

export function mindOf(body: Body | undefined): Readonly<WorldMind> {
  return body?.world.state.minds[body.id] ?? BLANK;
}

export function mindToChange({ world: { state }, id }: Pick<Body, "world" | "id">): WorldMind {
  state.minds[id] ??= { ...BLANK };
  return state.minds[id];
}

/** As a function's result. No place is where a gone entity is, so that nodes fail rather than go there. */
export function returnPlace(values: Float64Array, at: number, place: Readonly<Vector> | null | undefined): void {
  values[at] = place?.x ?? NOWHERE;
  values[at + 1] = place?.y ?? NOWHERE;
}
