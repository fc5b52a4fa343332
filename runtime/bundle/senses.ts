// The game's own senses and queries, as it gives them to `load`.

import { getOwn } from "../../common/records.ts";
import { specOfOwnSense, specOfQuery } from "../../schemas/catalogue/own-nodes.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import { rowOf } from "../../schemas/formats/shapes.ts";
import type { TypeRow, Value } from "../../schemas/formats/values.ts";
import { CLOCK } from "../../schemas/program/instructions.ts";
import type { Agent } from "../agents/agent.ts";
import type { Call, FunctionDefinition, Position, SenseDefinition } from "../agents/definition.ts";
import type { Runner } from "../agents/runner.ts";
import type { Values } from "./handlers.ts";

/** A point may also be given as the game's own vector. */
export type SenseAnswer<Declared> = Declared extends unknown[] ? Readonly<Declared> | Readonly<Position> : Declared;

/** It must change nothing, and answer alike when asked twice in a row. */
export type QueryHandler<Caller extends Agent, Declared> = Declared extends {
  params: infer Params;
  result: infer Result;
}
  ? (call: Call<Caller>, params: Params) => SenseAnswer<Result>
  : never;

type Declared = Pick<Bundle, "senses" | "queries" | "dimensions">;
type Answer = number | boolean | string | Readonly<Position>;

const vector = { x: 0.5, y: 0.5, z: 0.5 };

/** Throws unless it is of the declared type. A point's vector is overwritten by the next call. */
function checked(answer: unknown, type: string, row: TypeRow): Answer {
  const given = answer as Position & Partial<number[]>;
  if (type === "point" && typeof given === "object" && given !== null) {
    vector.x = given[0] ?? given.x;
    vector.y = given[1] ?? given.y;
    vector.z = given[2] ?? given.z ?? 0;
    if (Number.isFinite(vector.x + vector.y + vector.z)) return vector;
  } else if (row.accepts(answer) || (type === "entity" && answer === 0)) return (answer ?? 0) as Answer;
  throw new TypeError(
    `It must answer with ${row.words}, not ${typeof answer === "object" ? JSON.stringify(answer) : String(answer)}.`,
  );
}

export function ownSenses(
  { senses = {} }: Declared,
  given: Readonly<Record<string, ((body: unknown) => unknown) | undefined>> | undefined,
): Map<string, SenseDefinition<unknown>> {
  const definitions = new Map<string, SenseDefinition<unknown>>();
  for (const [name, sense] of Object.entries(senses)) {
    const [read, row] = [getOwn(given, name), rowOf(sense)];
    if (read) definitions.set(name, { ...specOfOwnSense(sense), read: (body) => checked(read(body), sense.type, row) });
  }
  return definitions;
}

export function ownQueries(
  { queries = {}, dimensions }: Declared,
  given: Readonly<Record<string, ((call: never, params: never) => unknown) | undefined>> | undefined,
): FunctionDefinition[] {
  return Object.entries(queries).flatMap(([name, query]) => {
    const ask = getOwn(given, name) as ((call: Call, params: Values) => unknown) | undefined;
    if (!ask) return [];
    const params = Object.entries(query.params ?? {}).map(([key, shape]) => {
      return { key, row: rowOf(shape, dimensions), point: shape.type === "point" ? ([] as number[]) : undefined };
    });
    const [values, result] = [{} as Record<string, Value>, rowOf({ type: query.result })];
    const apply: FunctionDefinition["apply"] = (numbers, at, _count, tick) => {
      const run = tick as unknown as Runner;
      const { texts } = run.services;
      for (let place = 0, from = at; place < params.length; from += params[place++]!.row.width) {
        const { key, row, point } = params[place]!;
        for (let axis = 0; point && axis < row.width; axis++) point[axis] = numbers[from + axis]!;
        values[key] = point ?? row.load(numbers, from, texts);
      }
      const answer = checked(ask(run.callAt(CLOCK), values), query.result, result);
      if (typeof answer !== "object") run.memory[at] = typeof answer === "string" ? texts.numberOf(answer) : +answer;
      else {
        run.memory[at] = answer.x;
        run.memory[at + 1] = answer.y;
        run.memory[at + 2] = answer.z ?? 0;
      }
    };
    return { ...specOfQuery(name, query), apply };
  });
}
