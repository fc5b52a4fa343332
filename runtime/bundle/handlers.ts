import { plainSpecOf } from "../../schemas/catalogue/own-nodes.ts";
import type { ParamSpec } from "../../schemas/catalogue/specs.ts";
import type { OwnNode } from "../../schemas/formats/catalogue.ts";
import type { Point, Value } from "../../schemas/formats/values.ts";
import { TRUE } from "../code/instructions.ts";
import type { Agent } from "../core/agent.ts";
import { defineCondition, defineNode, type LoadedNode, type NodeDefinition, type Tick } from "../core/definition.ts";
import type { CompiledNode, Operand, Outcome, Status, VariableHandle } from "../core/program.ts";

/** Who runs one of the game's nodes. It and the parameters are reused, so do not keep or change them. */
export interface Call<Caller extends Agent = Agent> {
  readonly agent: Caller;
  readonly body: Caller["body"];
  readonly dt: number;
  /** Seconds since the node was entered. */
  readonly elapsed: number;
}

interface Steps<Caller extends Agent, Params> {
  enter?(this: void, call: Call<Caller>, params: Params): void;
  tick(this: void, call: Call<Caller>, params: Params): Status;
  exit?(this: void, call: Call<Caller>, outcome: Outcome): void;
}

/** A function alone is the `tick`. */
export type ActionHandler<Caller extends Agent, Params> = Steps<Caller, Params> | Steps<Caller, Params>["tick"];

/** It must change nothing, since reactive parents ask it ahead of time. */
export type ConditionHandler<Caller extends Agent, Params> = (call: Call<Caller>, params: Params) => boolean;

type Values = Record<string, Value | undefined>;

const ENTERED_AT = 0;

const isDuration = ({ type, unit }: ParamSpec) => type === "number" && unit === "s";

/** Turns compiled parameters into plain values, in objects that it reuses so that a tick allocates nothing. */
class Caller {
  private readonly call = { agent: undefined as unknown as Agent, body: undefined as unknown, dt: 0.5, elapsed: 0.5 };
  private readonly values: Values;
  private readonly params: { name: string; type: ParamSpec["type"]; point: Point; keptAt: number }[];
  /** The time of entry, and the durations as they were then. */
  readonly memory: number;

  constructor(
    specs: Readonly<Record<string, ParamSpec>>,
    private readonly isEntered: boolean,
  ) {
    let memory = ENTERED_AT + 1;
    this.params = Object.entries(specs).map(([name, spec]) => {
      return { name, type: spec.type, point: [0, 0], keptAt: isEntered && isDuration(spec) ? memory++ : -1 };
    });
    this.memory = memory;
    this.values = Object.fromEntries(this.params.map(({ name }) => [name, undefined]));
  }

  enter(run: Tick, node: LoadedNode): void {
    run.set(node, ENTERED_AT, run.clock);
    for (let i = 0; i < this.params.length; i++) {
      const { name, keptAt } = this.params[i]!;
      const param = keptAt < 0 ? undefined : (node.params[name] as Operand<"number"> | undefined);
      if (param !== undefined) run.set(node, keptAt, run.number(param));
    }
  }

  callOf(run: Tick, node: LoadedNode): Call {
    const { call } = this;
    call.agent = run.agent;
    call.body = run.body;
    call.dt = run.dt;
    call.elapsed = this.isEntered ? run.clock - run.get(node, ENTERED_AT) : 0;
    return call;
  }

  valuesOf(run: Tick, node: LoadedNode): Values {
    return (node as CompiledNode).literals ?? this.evaluate(run, node as CompiledNode);
  }

  /** Look-ups by name are slow, so a node whose values cannot change keeps them. */
  private evaluate(run: Tick, node: CompiledNode): Values {
    let isFixed = true;
    for (let i = 0; i < this.params.length; i++) {
      const { name, type, point, keptAt } = this.params[i]!;
      const param = node.params[name] as never;
      isFixed &&= type !== "point" && ((param as Operand | undefined)?.start ?? TRUE) === TRUE;
      if (param === undefined || typeof param === "string") this.values[name] = param;
      else if (type === "number") this.values[name] = keptAt >= 0 ? run.get(node, keptAt) : run.number(param);
      else if (type === "boolean") this.values[name] = run.boolean(param);
      else if (type === "text") this.values[name] = run.text(param);
      else if (type === "entity") this.values[name] = run.entity(param) || null;
      else if (type === "variable") this.values[name] = (param as VariableHandle).name;
      else {
        ({ x: point[0], y: point[1] } = run.point(param));
        this.values[name] = point;
      }
    }
    if (isFixed) node.literals = Object.freeze({ ...this.values });
    return this.values;
  }
}

export function defineOwnAction(own: OwnNode, handler: ActionHandler<Agent, Values>): NodeDefinition {
  const { enter, tick, exit }: Steps<Agent, Values> = typeof handler === "function" ? { tick: handler } : handler;
  const spec = plainSpecOf(own);
  const caller = new Caller(spec.params, true);
  return defineNode({
    ...spec,
    memory: caller.memory,
    enter(run, node) {
      caller.enter(run, node);
      enter?.(caller.callOf(run, node), caller.valuesOf(run, node));
    },
    tick: (run, node) => tick(caller.callOf(run, node), caller.valuesOf(run, node)),
    exit: exit && ((run, node, outcome) => exit(caller.callOf(run, node), outcome)),
  });
}

export function defineOwnCondition(own: OwnNode, handler: ConditionHandler<Agent, Values>): NodeDefinition {
  const spec = plainSpecOf(own);
  const caller = new Caller(spec.params, false);
  return defineCondition({
    ...spec,
    category: "conditions",
    test: (run, node) => handler(caller.callOf(run, node), caller.valuesOf(run, node)),
  });
}
