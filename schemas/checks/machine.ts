import { toList } from "../../common/records.ts";
import { Chart, type ChartState, type ChartTransition, canBeTogether, isInside } from "../chart.ts";
import type { BehaviourNode } from "../formats/behaviour-types.ts";
import { isExpression } from "../formats/values.ts";
import { misspeltValue } from "../problems/advice.ts";
import type { Fix, JsonPath } from "../problems/problem.ts";
import { type BehaviourContext, called, checkExpressionAt } from "./context.ts";
import { unreachableStates } from "./reachability.ts";
import { shadowedTransitions } from "./shadowing.ts";

/** How to do without a target that is missing from the `to` or `initial` at `path`. `among` is its place, if there are several. */
function fixByDropping(path: JsonPath, among: JsonPath | undefined): Fix {
  if (among) return { type: "remove", label: "Remove that target", path: among };
  if (path.at(-1) === "initial") return { type: "remove", label: "Start in the first state", path };
  return { type: "remove", label: "Remove the transition", path: path.slice(0, -1) };
}

/** Checks a `to` or an `initial`, and gives the states that it names. */
function checkTargets(
  { findings, scope }: BehaviourContext,
  chart: Chart,
  ids: string | string[] | undefined,
  path: JsonPath,
  elementId: string,
): ChartState[] {
  if (chart.namesDisabled(ids)) return [];
  const targets: ChartState[] = [];
  for (const [index, id] of toList(ids).entries()) {
    const at = Array.isArray(ids) ? [...path, index] : path;
    const target = chart.states.get(id);
    if (!target) {
      const message = `There is no state "${id}" in this machine.`;
      const drop = fixByDropping(path, toList(ids).length > 1 ? at : undefined);
      const advice = scope.states.has(id)
        ? { message: `${message} It belongs to another machine.`, fixes: [drop] }
        : misspeltValue(message, id, chart.states.keys(), drop);
      findings.error(at, advice, elementId);
      continue;
    }
    const rival = targets.find((other) => !canBeTogether(other, target));
    if (rival) {
      const pair = `${called(rival.element)} and ${called(target.element)}`;
      findings.error(at, `${pair} cannot both be entered: they are not in different parallel regions.`, elementId);
    }
    targets.push(target);
  }
  return targets;
}

function canHaveResult({ element, kind, children }: ChartState): boolean {
  if ((element.do && !element.do.disabled) || children.some((child) => child.kind === "final")) return true;
  return kind === "parallel" && children.every(canHaveResult);
}

function checkTransition(context: BehaviourContext, chart: Chart, { element, path, source }: ChartTransition): void {
  const { id, when, done } = element;
  checkTargets(context, chart, element.to, [...path, "to"], id);
  if (when !== undefined) checkExpressionAt(context, when, { type: "boolean", pure: true }, [...path, "when"], id);
  else if (element.for !== undefined) {
    context.findings.error([...path, "for"], '"for" needs a "when": the condition that must hold for that long.', id);
  }
  for (const field of ["for", "after"] as const) {
    const duration = element[field];
    if (!isExpression(duration)) continue;
    checkExpressionAt(context, duration.expr, { type: "number", pure: false }, [...path, field, "expr"], id);
  }
  if (done && (source === chart.root || !canHaveResult(source))) {
    const why = source === chart.root ? '"any state" is never done' : `${called(source.element)} has nothing to finish`;
    context.findings.warning([...path, "done"], `This transition can never be taken: ${why}.`, id);
  }
}

/** Its own transitions can leave it, and so can one that is forced. */
function hasWayOut(chart: Chart, state: ChartState): boolean {
  return [chart.root, ...chart.states.values()].some((source) => {
    const isOwn = source === state || isInside(source, state);
    const leaves = ({ element, targets }: ChartTransition) =>
      (isOwn || element.forced) && targets.some((target) => target !== state && !isInside(target, state));
    return chart.transitionsOf(source).some(leaves);
  });
}

function checkCommitted({ findings }: BehaviourContext, chart: Chart, state: ChartState): void {
  const { element, kind } = state;
  const path = [...state.path, "committed"];
  if (kind === "history" || kind === "final") findings.error(path, `A ${kind} state cannot be committed.`, element.id);
  else if (!hasWayOut(chart, state)) {
    const message = `${called(element)} is committed and has no way out. Give it a transition of its own, or force one.`;
    findings.warning(path, message, element.id);
  }
}

function checkState(context: BehaviourContext, chart: Chart, state: ChartState): void {
  const { element, path, kind, parent } = state;
  const { findings } = context;
  const holder = kind === "history" && parent ? parent : state;
  for (const target of checkTargets(context, chart, element.initial, [...path, "initial"], element.id)) {
    const refuse = (why: string) =>
      findings.error(
        [...path, "initial"],
        `${called(target.element)} cannot be the initial state: ${why}.`,
        element.id,
      );
    if (!isInside(target, holder)) refuse(`it is not inside ${called(holder.element)}`);
    else if (chart.isPeerHistory(state, target)) refuse("it is a history of the same state");
  }
  if ((kind === "history" || kind === "final") && state.children.length + state.histories.length > 0) {
    findings.error([...path, "states"], `A ${kind} state cannot hold other states.`, element.id);
  }
  if (kind !== "history") return;
  if (parent === chart.root) {
    findings.error(
      path,
      `The history state ${called(element)} must be inside the state that it remembers.`,
      element.id,
    );
  }
  if (element.do || element.enter?.length || element.exit?.length || element.transitions?.length) {
    findings.warning(path, "A history state is never active, so its actions and transitions are ignored.", element.id);
  }
}

export function checkMachine(context: BehaviourContext, machine: BehaviourNode, path: JsonPath): void {
  const chart = new Chart(machine, path);
  const { findings } = context;
  if (chart.states.size === 0) findings.warning(path, `${called(machine)} has no states yet.`, machine.id);
  for (const state of [chart.root, ...chart.states.values()]) {
    checkState(context, chart, state);
    if (state.element.committed) checkCommitted(context, chart, state);
    for (const transition of chart.transitionsOf(state)) checkTransition(context, chart, transition);
  }
  for (const { element, path } of unreachableStates(chart)) {
    findings.warning(path, `${called(element)} is unreachable: no transition leads to it.`, element.id);
  }
  for (const { lower, higher } of shadowedTransitions(chart, machine.params?.rules === "scxml")) {
    const owner = higher.source === chart.root ? " from any state" : ` on ${called(higher.source.element)}`;
    const winner = `${called(higher.element)}${higher.source === lower.source ? "" : owner}`;
    const message = `${called(lower.element)} is never taken: ${winner} comes first and always shadows it.`;
    findings.warning(lower.path, message, lower.element.id);
  }
}
