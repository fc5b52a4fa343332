import type { ElementRef } from "../../../schemas/formats/debugging.ts";
import type { Project } from "../../../schemas/project.ts";
import { calleeOf } from "../../../schemas/subtrees.ts";
import type { Visit } from "../../../schemas/walk.ts";
import { fieldOf, indexOf, isMachine, lineage, nameOf } from "./scene/behaviour-index.ts";
import { type Look, nodeLook, STATE_LOOKS } from "./scene/looks.ts";
import { wrappedBy } from "./scene/node-faces.ts";

/** An active state or running node, with what is active inside it. */
export interface ActiveStep extends ElementRef {
  name: string;
  look: Look;
  /** The card that stands for it. A node that is all that its state does has none of its own. */
  card: string;
  isBackground: boolean;
  inner: ActiveStep[];
}

interface Found extends ElementRef {
  visit: Visit;
  inner: Found[];
}

const calleeIn = (visit: Visit) => (visit.kind === "node" ? calleeOf(visit.element) : undefined);

/** `active` has parents first. Of two calls of one subtree, an element belongs to the one listed last before it. */
function nest(project: Project, active: readonly ElementRef[]): Found[] {
  const [all, tops]: [Found[], Found[]] = [[], []];
  for (const { behaviour, id } of active) {
    const file = project.behaviour.get(behaviour);
    const visit = file && indexOf(file).get(id);
    if (!visit) continue;
    const holders = new Set(lineage(visit.parent).map(({ element }) => element.id));
    const parent = all.findLast((each) =>
      each.behaviour === behaviour ? holders.has(each.id) : calleeIn(each.visit) === behaviour,
    );
    const found = { behaviour, id, visit, inner: [] };
    (parent?.inner ?? tops).push(found);
    all.push(found);
  }
  return tops;
}

/** What says nothing of its own is passed over: a machine that is a whole file or state, and a decorator with no name. */
function isSilent({ visit, inner }: Found): boolean {
  if (visit.kind !== "node" || inner.length === 0) return false;
  return isMachine(visit) ? fieldOf(visit) !== "children" : !visit.element.name && !!wrappedBy(visit.element);
}

/** The whole active path of an agent, across its machines and subtrees. It forks where things run side by side. */
export function activePath(project: Project, active: readonly ElementRef[]): ActiveStep[] {
  function stepsOf(found: Found): ActiveStep[] {
    const { behaviour, id, visit } = found;
    const inner = found.inner.flatMap(stepsOf);
    if (isSilent(found) || visit.kind === "transition") return inner;
    const called = project.behaviour.get(calleeIn(visit) ?? "")?.name;
    const isLone = visit.kind === "node" && fieldOf(visit) === "do" && !visit.element.children?.length;
    const name = visit.element.name || called || nameOf(visit.element);
    // "Brake › Brake" says no more than "Brake".
    if (isLone && visit.parent && name === nameOf(visit.parent.element)) return inner;
    const look = visit.kind === "state" ? STATE_LOOKS[visit.element.kind ?? "plain"] : nodeLook(visit.element.type);
    return [
      {
        behaviour,
        id,
        name,
        look,
        card: (isLone && visit.parent?.element.id) || id,
        isBackground: visit.path[0] === "background",
        inner,
      },
    ];
  }
  return nest(project, active).flatMap(stepsOf);
}

/** The longest way down from the top, which is where the work is. Of two as long, the first. The background counts only alone. */
export function deepestLine(steps: readonly ActiveStep[]): ActiveStep[] {
  const main = steps.filter(({ isBackground }) => !isBackground);
  return (main.length > 0 ? main : steps)
    .map((step) => [step, ...deepestLine(step.inner)])
    .reduce<ActiveStep[]>((longest, line) => (line.length > longest.length ? line : longest), []);
}
