import { getOwn } from "../../common/records.ts";
import { plainSpecOf } from "../../schemas/catalogue/own-nodes.ts";
import type { ParamSpec, ParamSpecs } from "../../schemas/catalogue/specs.ts";
import type { OwnNode } from "../../schemas/formats/catalogue.ts";
import type { Value } from "../../schemas/formats/values.ts";
import { CLOCK, type Outcome, type Status } from "../../schemas/program/instructions.ts";
import type { Agent } from "../agents/agent.ts";
import {
  type Call,
  defineCondition,
  defineNode,
  type LoadedNode,
  type NodeDefinition,
  type Tick,
} from "../agents/definition.ts";
import type { LoadedElement, Operand, VariableHandle } from "../agents/elements.ts";
import type { Runner } from "../agents/runner.ts";

interface Steps<Caller extends Agent, Params> {
  enter?(this: void, call: Call<Caller>, params: Params): void;
  tick(this: void, call: Call<Caller>, params: Params): Status;
  exit?(this: void, call: Call<Caller>, outcome: Outcome): void;
}

/** A function alone is the `tick`. */
export type ActionHandler<Caller extends Agent, Params> = Steps<Caller, Params> | Steps<Caller, Params>["tick"];

/** It must change nothing, since reactive parents ask it ahead of time. */
export type ConditionHandler<Caller extends Agent, Params> = (call: Call<Caller>, params: Params) => boolean;

export type Values = Record<string, Value | undefined>;

// An action's memory is the time of its entry, and then each of its durations as it was then.
const ENTERED_AT = 0;

const isDuration = ({ type, unit }: ParamSpec) => type === "number" && unit === "s";

/** One node's parameters as plain values, in an object that is reused so that a tick allocates nothing. */
class Arguments {
  readonly values: Values;
  /** Those that have to be worked out. `keptAt` is where a duration lies in the node's memory, or -1. */
  private readonly varying: { name: string; param: Operand; keptAt: number; point: number[] }[] = [];
  private readonly durations: { param: Operand; keptAt: number }[] = [];
  private readonly isFixed: boolean;

  constructor(run: Runner, node: LoadedElement, specs: ParamSpecs, isEntered: boolean) {
    let memory = ENTERED_AT + 1;
    const entries = Object.entries(specs).map(([name, spec]): [string, Value | undefined] => {
      const param = node.params[name] as Operand | VariableHandle | string | undefined;
      const keptAt = isEntered && isDuration(spec) ? memory++ : -1;
      if (typeof param !== "object") return [name, param];
      if ("name" in param) return [name, param.name];
      if (keptAt >= 0) this.durations.push({ param, keptAt });
      // A handler may change the point that it is given.
      const varies = param.start >= 0 || param.mask !== 0 || param.type === "point";
      if (varies) this.varying.push({ name, param, keptAt, point: new Array(run.dimensions).fill(0) });
      return [name, varies ? undefined : plainValue(run, param)];
    });
    this.isFixed = this.varying.length === 0;
    this.values = Object.fromEntries(entries);
    if (this.isFixed) Object.freeze(this.values);
  }

  keepDurations(run: Runner, node: LoadedElement): void {
    for (let i = 0; i < this.durations.length; i++) {
      const { param, keptAt } = this.durations[i]!;
      run.set(node, keptAt, run.number(param));
    }
  }

  now(run: Runner, node: LoadedElement): Values {
    if (!this.isFixed) this.workOut(run, node);
    return this.values;
  }

  private workOut(run: Runner, node: LoadedElement): void {
    for (let i = 0; i < this.varying.length; i++) {
      const { name, param, keptAt, point } = this.varying[i]!;
      if (param.type === "point") {
        const at = run.place(param);
        for (let axis = 0; axis < point.length; axis++) point[axis] = run.memory[at + axis]!;
      }
      this.values[name] = param.type === "point" ? point : keptAt >= 0 ? run.get(node, keptAt) : plainValue(run, param);
    }
  }
}

function plainValue(run: Runner, param: Operand): Value {
  if (param.type === "text") return run.text(param);
  if (param.type === "boolean") return run.boolean(param);
  return param.type === "entity" ? run.entity(param) || null : run.number(param);
}

function argumentsOf(run: Runner, node: LoadedElement, isEntered: boolean): Arguments {
  node.prepared ??= new Arguments(run, node, node.definition!.params, isEntered);
  return node.prepared as Arguments;
}

function callOf(run: Runner, node: LoadedElement, isEntered: boolean): Call {
  return run.callAt(isEntered ? node.memoryAt + ENTERED_AT : CLOCK);
}

/** Gives a step of a definition what lies behind the interfaces that a game's nodes keep to. */
function inside<Rest extends unknown[], Result>(step: (run: Runner, node: LoadedElement, ...rest: Rest) => Result) {
  return step as unknown as (run: Tick, node: LoadedNode, ...rest: Rest) => Result;
}

function defineOwnAction(own: OwnNode, handler: ActionHandler<Agent, Values>): NodeDefinition {
  const { enter, tick, exit }: Steps<Agent, Values> = typeof handler === "function" ? { tick: handler } : handler;
  const spec = plainSpecOf(own);
  return defineNode({
    ...spec,
    memory: 1 + Object.values(spec.params).filter(isDuration).length,
    enter: inside((run, node) => {
      const given = argumentsOf(run, node, true);
      run.set(node, ENTERED_AT, run.clock);
      given.keepDurations(run, node);
      enter?.(callOf(run, node, true), given.now(run, node));
    }),
    tick: inside((run, node) => tick(callOf(run, node, true), argumentsOf(run, node, true).now(run, node))),
    exit: exit && inside((run, node, outcome: Outcome) => exit(callOf(run, node, true), outcome)),
  });
}

function defineOwnCondition(own: OwnNode, handler: ConditionHandler<Agent, Values>): NodeDefinition {
  return defineCondition({
    ...plainSpecOf(own),
    category: "conditions",
    test: inside((run, node) => handler(callOf(run, node, false), argumentsOf(run, node, false).now(run, node))),
  });
}

export interface Handlers {
  actions?: Readonly<Record<string, ActionHandler<Agent, Values> | undefined>>;
  conditions?: Readonly<Record<string, ConditionHandler<Agent, Values> | undefined>>;
}

/** A definition for each of the game's own nodes that it has given a handler for. */
export function ownDefinitions(nodes: readonly OwnNode[], { actions, conditions }: Handlers): NodeDefinition[] {
  return nodes.flatMap((own) => {
    const { type, kind = "action" } = own;
    const action = kind === "action" && getOwn(actions, type);
    const condition = kind === "condition" && getOwn(conditions, type);
    if (action) return defineOwnAction(own, action);
    return condition ? defineOwnCondition(own, condition) : [];
  });
}
