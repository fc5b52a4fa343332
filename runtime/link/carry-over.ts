// Going on under an edited behaviour: the agent is saved by id, and restored into the new program.
import type { Value } from "../../schemas/formats/values.ts";
import { OUTCOMES } from "../../schemas/program/instructions.ts";
import type { Agent } from "../agents/agent.ts";
import type { VariableHandle } from "../agents/elements.ts";
import { Transfer } from "../agents/restore.ts";
import { saveAgent } from "../agents/save.ts";
import { keyOf, variableKeyOf } from "../agents/snapshot.ts";

/** Whether a variable takes its starting value, rather than keep the `value` that it had as `before`. */
export type Restarts = (variable: VariableHandle, before: VariableHandle, value: Value) => boolean;

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const hasNewDefault: Restarts = (variable, before) => !isSame(variable.initial, before.initial);

function variablesOf({ population: { program } }: Agent): Map<string, VariableHandle> {
  const keyOfVariable = (each: VariableHandle) => (each.isShared ? each.name : variableKeyOf(each, program.elements));
  return new Map(
    program.allVariables.map((each) => [`${each.scope} ${each.type} ${each.of} ${keyOfVariable(each)}`, each]),
  );
}

/** Shared variables are no part of a saved agent, and an edit may want a variable started anew. */
function settleVariables(from: Agent, to: Agent, restarts: Restarts): void {
  const [old, next] = [from.population, to.population];
  const former = variablesOf(from);
  for (const [key, variable] of variablesOf(to)) {
    const before = former.get(key);
    if (!before) continue;
    const value = old.getValue(from, before);
    next.setValue(to, variable, restarts(variable, before, value) ? variable.initial : value);
  }
}

/** Lets supplied nodes that no longer run give back what they held, such as a slot. States' exit actions are not run. */
function releaseDropped(from: Agent, resumed: ReadonlySet<string>): void {
  const { population } = from;
  const active = population.program.activeIn(population.memory, from.base);
  const dropped = active.filter((element) => element.exit && !resumed.has(keyOf(element))).reverse();
  population.visit(from, () => {
    for (const node of dropped) population.exitNode(node, OUTCOMES.indexOf("halted"));
  });
}

/**
 * Makes `to`, which runs a later version of a behaviour, go on from where `from` is. It runs no node: that is left to the
 * function that it returns, to be called once all agents have moved. `from` is then of no further use.
 */
export function carryOver(from: Agent, to: Agent, restarts: Restarts = hasNewDefault): () => void {
  const transfer = new Transfer(to, saveAgent(from));
  settleVariables(from, to, restarts);
  return () => {
    from.body = to.body;
    releaseDropped(from, transfer.resumed);
    transfer.complete();
  };
}
