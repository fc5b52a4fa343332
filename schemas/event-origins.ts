// Which events `event.amount` can mean at a place in a behaviour, for the checks and the editor's pickers.
import { toList } from "../common/records.ts";
import type { Catalogue } from "./catalogue/specs.ts";
import { Chart, type ChartState, type ChartTransition, isInside } from "./chart.ts";
import type { BehaviourNode } from "./formats/behaviour-types.ts";
import type { Visit } from "./walk.ts";

/** Whether taking it can enter `state`, or a state round it whose event that would inherit. */
function canEnter({ source, targets }: ChartTransition, state: ChartState): boolean {
  return targets.some((given) => {
    const target = given.kind === "history" ? (given.parent as ChartState) : given;
    for (let each = state; each.parent; each = each.parent) {
      const isLeft = each.kind === "parallel" || !isInside(source, each);
      if (each === target || (isInside(target, each) && isLeft)) return true;
    }
    return false;
  });
}

function ofState(visit: Visit, catalogue: Catalogue): string[] {
  let machine = visit;
  while (machine.kind === "state") machine = machine.parent as Visit;
  const chart = new Chart(machine.element as BehaviourNode, []);
  const state = visit.kind === "state" ? chart.states.get(visit.element.id) : undefined;
  // A step without an event keeps the last one, whatever that was.
  if (state && (machine.element as BehaviourNode).params?.rules === "scxml") return ["*"];
  const transitions = [chart.root, ...chart.states.values()].flatMap((source) => chart.transitionsOf(source));
  const entering = transitions.filter((transition) => state && canEnter(transition, state));
  return [...entering.flatMap(({ element }) => toList(element.on)), ...around(machine, catalogue)];
}

function around({ parent }: Visit, catalogue: Catalogue): string[] {
  if (!parent) return [];
  return parent.kind === "state" ? ofState(parent, catalogue) : eventsAt(parent, "when", catalogue);
}

/** Their names as they are listened for. With none, every field is empty there. `key` is the parameter or field that asks. */
export function eventsAt(visit: Visit, key: string, catalogue: Catalogue): string[] {
  if (visit.kind === "node") {
    const { type, params } = visit.element;
    return catalogue.nodes.get(type)?.listens ? [String(params?.event)] : around(visit, catalogue);
  }
  if (visit.kind === "state") return ofState(visit, catalogue);
  const own = key === "when" ? toList(visit.element.on) : [];
  return own.length > 0 ? [...own] : ofState(visit.parent as Visit, catalogue);
}
