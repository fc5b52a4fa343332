// The operations on tokens. The first argument of most is the token node's number.
import { CLOCK, TIME_TOLERANCE } from "../../schemas/program/instructions.ts";
import type { Operation } from "../vm/execute.ts";
import type { Runner } from "./runner.ts";
import { NOT_RESTING } from "./tokens.ts";

function queueAt(v: Float64Array, at: number, { services, agent, program }: Runner) {
  return services.tokens.queueOf(agent, program.elements[v[at]! | 0]!, v[at + 1]!);
}

function placeAt(v: Float64Array, at: number, { services, agent, program }: Runner) {
  return services.tokens.placeOf(agent, program.elements[v[at]! | 0]!);
}

export const TURNS: Readonly<Record<string, Operation<Runner>>> = {
  "queue length"(v, at, _count, run) {
    v[at] = queueAt(v, at, run)?.length ?? 0;
  },
  "queue holder"(v, at, _count, run) {
    let place = queueAt(v, at, run)?.first;
    for (let left = v[at + 2]!; left > 1; left--) place = place?.later;
    v[at] = place?.agent ?? 0;
  },
  "take place": (v, at, _count, { services, agent, program }) =>
    void services.tokens.take(agent, program.elements[v[at]! | 0]!, v[at + 1]!),
  "has turn"(v, at, _count, run) {
    const own = placeAt(v, at, run);
    let place = own?.queue.first;
    let position = 1;
    for (; place !== own && position <= v[at + 1]!; position++) place = place!.later;
    v[at] = Number(own !== undefined && position <= v[at + 1]!);
  },
  "give up place"(v, at, _count, run) {
    const place = placeAt(v, at, run);
    if (place && v[at + 1]! > 0) run.services.tokens.rest(place, v[run.base + CLOCK]! + v[at + 1]!);
    else if (place) run.services.tokens.free(run.agent, place);
  },
  "end rests"(v, _at, _count, { services: { tokens }, agent, base }) {
    if (tokens.resting === 0) return;
    for (let place = tokens.firstOf(agent), next = place; place; place = next) {
      next = place.nextOwn;
      if (place.restsUntil !== NOT_RESTING && v[base + CLOCK]! >= place.restsUntil - TIME_TOLERANCE)
        tokens.free(agent, place);
    }
  },
  holders(v, at, _count, { services, agent }) {
    const name = services.texts.textOf(v[at]!);
    v[at] = (agent.board.tokens?.get(name)?.places ?? 0) + (services.boards.world.tokens?.get(name)?.places ?? 0);
  },
};
