import {
  type Box,
  bordersOf,
  boundsOf,
  centreOf,
  inflate,
  overlaps,
  type Spot,
  segmentsOf,
} from "../scene/geometry.ts";
import { type Arrow, type Card, MARKER_WIDTH, type Route } from "../scene/scene.ts";
import { findPath, type Surroundings } from "./find-path.ts";
import { placeLabel } from "./place-label.ts";
import { type Port, portsOf } from "./ports.ts";

/** How far beyond its two cards an arrow looks for a way. */
const REACH = 170;
/** A label that hides more than this is worth a longer arrow. */
const CROWDED = 250;

/** Up to this many arrows, there is time to route all of them, and with more care. */
export const FEW_ARROWS = 40;

/** With more than this to route at once, arrows avoid only cards, and may share a line. */
const MANY_ARROWS = 200;
/** So does one longer than this in a large machine. */
const LONG_ARROW = 2000;

const outlines = new WeakMap<Route, { segments: Box[]; bounds: Box }>();

/** A route's straight pieces, and a box round them and its label. */
export function outlineOf(route: Route): { segments: Box[]; bounds: Box } {
  let outline = outlines.get(route);
  if (!outline) {
    const segments = segmentsOf(route.points);
    outline = { segments, bounds: boundsOf(route.label ? [...segments, route.label] : segments) };
    outlines.set(route, outline);
  }
  return outline;
}

/** The dot and arrow to the left of an initial state. */
function markerOf({ box }: Card): Box {
  return { x: box.x - MARKER_WIDTH, y: box.y + 12, width: MARKER_WIDTH, height: 12 };
}

/** Arrows between the same two cards get lanes either side of the middle. */
function lanesOf(arrows: readonly Arrow[]): Map<Arrow, number> {
  const pairs = new Map<string, Arrow[]>();
  for (const arrow of arrows) {
    const key = JSON.stringify([arrow.from, arrow.to].sort());
    pairs.set(key, [...(pairs.get(key) ?? []), arrow]);
  }
  return new Map(
    [...pairs.values()].flatMap((pair) => pair.map((arrow, at) => [arrow, 2 * at - (pair.length - 1)] as const)),
  );
}

/** For cards that overlap, where no clean way exists. */
function elbow(from: Box, to: Box): Spot[] {
  const [start, end] = [centreOf(from), centreOf(to)];
  return [start, { x: end.x, y: start.y }, end];
}

/**
 * Finds each arrow a way round the cards, and its label a free place. Routes in `kept` are left as they are.
 * `isLarge` trades some care for speed.
 */
export function routeArrows(
  cards: readonly Card[],
  arrows: readonly Arrow[],
  kept: ReadonlyMap<string, Route> = new Map(),
  isLarge = arrows.length > FEW_ARROWS,
): Map<string, Route> {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const ends = new Set(arrows.flatMap(({ key, from, to }) => (kept.has(key) ? [] : [from, to])));
  const lanes = lanesOf(arrows.filter(({ from }) => ends.has(from)));
  const isHasty = arrows.length - kept.size > MANY_ARROWS;
  const routes = new Map<string, Route>();
  const draw = (arrow: Arrow, route: Route) => routes.set(arrow.key, route);
  const parentsOf = (card: Card): string[] => {
    const parent = byId.get(card.parent ?? "");
    return parent ? [parent.id, ...parentsOf(parent)] : [];
  };

  function surroundings(arrow: Arrow, open: readonly string[], area: Box, isRough: boolean): Surroundings {
    const around = { solids: [] as Box[], lines: [] as Box[], labels: [] as Box[] };
    for (const card of cards) {
      if (!overlaps(card.box, area) || (card.parent !== undefined && !open.includes(card.parent))) continue;
      if (card.isInitial) around.solids.push(markerOf(card));
      if (!open.includes(card.id)) around.solids.push(card.box);
      else {
        around.solids.push({ ...card.box, ...card.header });
        around.lines.push(...bordersOf(card.box));
      }
    }
    if (isRough) return around;
    for (const [key, route] of routes) {
      const { segments, bounds } = outlineOf(route);
      const { label } = route;
      if (key === arrow.key || !overlaps(bounds, area)) continue;
      for (const segment of segments) if (overlaps(segment, area)) around.lines.push(segment);
      if (label && overlaps(label, area)) around.labels.push(label);
    }
    return around;
  }

  function route(arrow: Arrow, from: Card, to: Card, length: number): void {
    const isRough = isHasty || (isLarge && length > LONG_ARROW);
    const greed = isRough ? 4 : isLarge ? 2 : 1;
    const [outOf, into] = [parentsOf(from), parentsOf(to)];
    const around = surroundings(arrow, [...outOf, ...into], inflate(boundsOf([from.box, to.box]), REACH), isRough);
    const lane = lanes.get(arrow) ?? 0;
    const starts = portsOf(from.box, to.box, lane, into.includes(from.id));
    const ends = portsOf(to.box, from.box, lane, outOf.includes(to.id));
    const attempt = (allowed: (port: Port) => boolean) => {
      const points = findPath(starts.filter(allowed), ends.filter(allowed), around, greed);
      return points && { points, ...placeLabel(points, arrow.label.size, around) };
    };
    let best = (isRough ? attempt((port) => port.cost === 0) : undefined) ?? attempt(() => true);
    // Close neighbours leave no room between them, so go round by one side.
    for (const side of isRough ? [] : [3, 1, 0, 2]) {
      const other = best && best.cost > CROWDED ? attempt((port) => port.direction === side) : undefined;
      if (best && other && other.cost < best.cost - CROWDED / 2) best = other;
    }
    const points = best?.points ?? elbow(from.box, to.box);
    draw(arrow, { points, label: best?.box ?? placeLabel(points, arrow.label.size, around).box });
  }

  const fresh = arrows.flatMap((arrow) => {
    const [from, to, known] = [byId.get(arrow.from), byId.get(arrow.to), kept.get(arrow.key)];
    if (known) draw(arrow, known);
    if (known || !from || !to) return [];
    const [a, b] = [centreOf(from.box), centreOf(to.box)];
    return [{ arrow, from, to, length: Math.abs(a.x - b.x) + Math.abs(a.y - b.y) }];
  });
  // Short arrows first: they have the fewest good ways.
  fresh.sort((a, b) => a.length - b.length);
  // A second pass lets each make way for those that came after it.
  const passes = fresh.length > 1 && !isLarge ? [fresh, fresh] : [fresh];
  for (const { arrow, from, to, length } of passes.flat()) route(arrow, from, to, length);
  return routes;
}
