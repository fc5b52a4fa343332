// Which lane of the timeline each state and action of a behaviour is drawn in. It depends on the behaviour alone, so lanes
// and colours are the same for every agent and every run.
import type { Compilation } from "../../compiler/compile.ts";
import type { Element, Node, State } from "../../compiler/core/elements.ts";
import { elementKey } from "../why/element-key.ts";

/** One of an agent's lanes: a machine, a region, a level of states inside those, or the actions that run side by side. */
export interface TrackInfo {
  key: string;
  name: string;
  /** Its rank among its siblings, after those of the tracks that it lies under. The outermost track has none. */
  path: readonly number[];
}

/** A state or an action, as it is drawn. */
export interface Placed {
  key: string;
  name: string;
  track: TrackInfo;
  /** Counts the elements of its track, so that neighbours get different colours. */
  colour: number;
}

const OUTERMOST: TrackInfo = { key: "", name: "", path: [] };
/** Machines, regions and branches lie between these, by their place in the behaviour. */
const RANKS = { inside: 0, doing: Number.MAX_SAFE_INTEGER };

function under(parent: TrackInfo, name: keyof typeof RANKS): TrackInfo {
  return { key: `${parent.key}/${name}`, name, path: [...parent.path, RANKS[name]] };
}

const isUnnamed = (element: Element): boolean => element.kind === "node" && element.name === element.spec.label;

/** The first name given to it or, through decorators, to what it wraps. */
function nameWithin(element: Element): string | undefined {
  if (!isUnnamed(element)) return element.name;
  return element.kind === "node" && element.children.length === 1 ? nameWithin(element.child) : undefined;
}

/** That of the state, subtree or decorator which it does all the work of. */
function nameAround({ holder }: Element): string | undefined {
  if (!holder || (holder.kind === "node" && holder.children.length > 1)) return undefined;
  return isUnnamed(holder) ? nameAround(holder) : holder.name;
}

const nameOf = (element: Element): string => nameWithin(element) ?? nameAround(element) ?? element.name;

function placeAll(root: Element, place: (element: Element, track: TrackInfo) => void): void {
  const ownTrack = (element: Element, parent: TrackInfo): TrackInfo => {
    return { key: elementKey(element), name: nameOf(element), path: [...parent.path, element.index] };
  };

  /** `isTaken`: states are drawn in `track`, so what runs inside them needs another. */
  function visitNode(node: Node, track: TrackInfo, isTaken: boolean): void {
    if (node.chart) visitStatesOf(node.chart, isTaken ? ownTrack(node, track) : track);
    else if (node.children.length === 0) place(node, isTaken ? under(track, "doing") : track);
    for (const child of node.children) {
      const isBranch = node.isConcurrent && (child.chart !== undefined || child.children.length > 0);
      if (isBranch) visitNode(child, ownTrack(child, track), false);
      else visitNode(child, track, isTaken);
    }
  }

  function visitStatesOf(parent: State, track: TrackInfo): void {
    for (const state of parent.children) {
      const isRegion = parent.form === "parallel";
      const own = isRegion ? ownTrack(state, track) : track;
      // A state with no sibling to give way to says nothing, if there is something in it to show instead.
      const isDrawn =
        state.children.length === 0 ? !isRegion || !state.activity : !isRegion && parent.children.length > 1;
      if (isDrawn) place(state, own);
      if (state.activity) visitNode(state.activity, own, isDrawn || state.children.length > 0);
      visitStatesOf(state, isDrawn && state.form !== "parallel" ? under(own, "inside") : own);
    }
  }

  if (root.kind === "node") visitNode(root, OUTERMOST, false);
}

const placings = new WeakMap<Compilation, ReadonlyMap<number, Placed>>();

/** By element index. Composites, decorators and regions are not drawn. */
export function placingOf(compilation: Compilation): ReadonlyMap<number, Placed> {
  const known = placings.get(compilation);
  if (known) return known;
  const placing = new Map<number, Placed>();
  const counts = new Map<string, number>();
  placeAll(compilation.elements[0]!, (element, track) => {
    // A test is over within its tick, and would only use a colour up.
    if (element.kind === "node" && !element.slot) return;
    const colour = counts.get(track.key) ?? 0;
    counts.set(track.key, colour + 1);
    placing.set(element.index, { key: elementKey(element), name: element.name, track, colour });
  });
  placings.set(compilation, placing);
  return placing;
}

/** Puts each track before those that lie under it. */
export function compareTracks({ path: a }: TrackInfo, { path: b }: TrackInfo): number {
  const at = a.findIndex((rank, depth) => rank !== b[depth]);
  return at === -1 || at >= b.length ? a.length - b.length : a[at]! - b[at]!;
}
