import { getOwn, sortedEntries } from "../../common/records.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import type { Behaviour, Variable } from "../formats/behaviour-types.ts";
import { rowOf } from "../formats/shapes.ts";
import type { Visit } from "../walk.ts";
import { ownChanges, summaryOf } from "./element-changes.ts";
import { meaningOf, shown, valueChange } from "./values.ts";
import { Version } from "./version.ts";

export interface Change {
  /** Of the node, state or transition; a variable's name; or the root's id for the file as a whole. */
  id: string;
  kind: "added" | "removed" | "changed";
  about: "element" | "variable" | "file";
  text: string;
}

const LISTS: Record<string, string> = {
  children: "children",
  states: "states",
  transitions: "transitions",
  enter: "entry actions",
  exit: "exit actions",
  actions: "actions",
};

function fieldChanges(before: object, after: object, ignored: readonly string[], unit?: string): string[] {
  const [was, is] = [before, after] as Record<string, unknown>[];
  return sortedEntries({ ...was, ...is }).flatMap(([key]) => {
    const [a, b] = [getOwn(was, key), getOwn(is, key)];
    if (ignored.includes(key) || meaningOf(a) === meaningOf(b)) return [];
    const words = (value: unknown) => (value === undefined ? undefined : shown(value, unit));
    return key === "note" ? "note changed" : valueChange(key, words(a), words(b));
  });
}

function variableChanges(before: Behaviour, after: Behaviour): Change[] {
  const filled = (variable: Variable) => ({ scope: "agent", default: rowOf(variable).empty(), ...variable });
  return sortedEntries({ ...before.variables, ...after.variables }).flatMap(([name, { type, unit }]): Change[] => {
    const [was, is] = [getOwn(before.variables, name), getOwn(after.variables, name)];
    const change = (kind: Change["kind"], text: string): Change => ({ id: name, kind, about: "variable", text });
    if (!is) return [change("removed", `Removed the variable ${name}`)];
    if (!was) return [change("added", `Added the ${type} variable ${name}, at ${shown(filled(is).default, unit)}`)];
    return fieldChanges(filled(was), filled(is), [], unit).map((clause) =>
      change("changed", `Variable ${name}: ${clause}`),
    );
  });
}

function twinIn(version: Version, { kind, element }: Visit): Visit | undefined {
  const twin = version.visits.get(element.id);
  return twin?.kind === kind ? twin : undefined;
}

function placeInWords(visit: Visit, version: Version): string {
  if (!visit.parent) return visit.path[0] === "background" ? "the background" : "the root";
  const field = version.fieldOf(visit);
  const holder = version.titleOf(visit.parent);
  return field === "do"
    ? `what ${holder} does`
    : ["states", "children", "transitions"].includes(field)
      ? holder
      : `the ${LISTS[field]} of ${holder}`;
}

/** Only among those that are in the list on both sides, so that adding one does not count as moving the rest. */
function orderChanges(old: Visit, before: Version, now: Visit, after: Version): string[] {
  return Object.entries(LISTS).flatMap(([field, noun]) => {
    const idsOf = (holder: Visit, version: Version) =>
      version
        .heldBy(holder)
        .filter((held) => version.fieldOf(held) === field)
        .map(({ element }) => element.id);
    const [was, is] = [idsOf(old, before), idsOf(now, after)];
    const [inOld, inNew] = [new Set(was), new Set(is)];
    const kept = was.filter((id) => inNew.has(id));
    if (is.filter((id) => inOld.has(id)).every((id, place) => id === kept[place])) return [];
    return `the ${field === "transitions" ? "priority" : "order"} of its ${noun} is now ${is.map((id) => after.nameOf(id)).join(", ")}`;
  });
}

function backgroundOrder(before: Behaviour, after: Behaviour, version: Version): string[] {
  const [was = [], is = []] = [before, after].map(({ background = [] }) => background.map(({ id }) => id));
  const isSame = was.filter((id) => is.includes(id)).join() === is.filter((id) => was.includes(id)).join();
  return isSame ? [] : [`the order of its background is now ${is.map((id) => version.nameOf(id)).join(", ")}`];
}

/** What comes or goes along with its holder is not listed again. */
function unmatched(own: Version, other: Version, kind: "added" | "removed"): Change[] {
  const lone = [...own.visits.values()].filter((visit) => !twinIn(other, visit));
  const listed = lone.filter((visit) => !visit.parent || twinIn(other, visit.parent) || visit.kind === "transition");
  return listed.map((visit) => {
    const place =
      visit.kind === "transition" || !(visit.parent?.parent || visit.path[0] === "background")
        ? ""
        : ` ${kind === "added" ? "to" : "from"} ${placeInWords(visit, own)}`;
    return {
      id: visit.element.id,
      kind,
      about: "element",
      text: `${own.titleOf(visit)}: ${kind} ${summaryOf(visit, own)}${place}`,
    };
  });
}

/** What changed between two versions of a behaviour. Layout, key order, defaults and the spelling of expressions do not count. */
export function diffBehaviours(oldBehaviour: Behaviour, behaviour: Behaviour, catalogue: Catalogue): Change[] {
  const [before, after] = [Version.of(oldBehaviour, catalogue), Version.of(behaviour, catalogue)];
  const ofFile = fieldChanges(oldBehaviour, behaviour, [
    "$schema",
    "version",
    "variables",
    "background",
    "root",
    "editor",
  ])
    .concat(backgroundOrder(oldBehaviour, behaviour, after))
    .map(
      (clause): Change => ({ id: behaviour.root.id, kind: "changed", about: "file", text: `The behaviour: ${clause}` }),
    );
  const changed = [...after.visits.values()].flatMap((now) => {
    const old = twinIn(before, now);
    if (!old) return [];
    const hasMoved = old.parent?.element.id !== now.parent?.element.id || before.fieldOf(old) !== after.fieldOf(now);
    const move = hasMoved ? [`moved from ${placeInWords(old, before)} to ${placeInWords(now, after)}`] : [];
    // An edit shares with the version before it all that it did not touch.
    const own =
      old.element === now.element
        ? []
        : [...ownChanges(old, before, now, after), ...orderChanges(old, before, now, after)];
    return [...own, ...move].map(
      (clause): Change => ({
        id: now.element.id,
        kind: "changed",
        about: "element",
        text: `${after.titleOf(now)}: ${clause}`,
      }),
    );
  });
  return [
    ...ofFile,
    ...variableChanges(oldBehaviour, behaviour),
    ...unmatched(after, before, "added"),
    ...changed,
    ...unmatched(before, after, "removed"),
  ];
}
