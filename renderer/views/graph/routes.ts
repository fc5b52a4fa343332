import { FEW_ARROWS, outlineOf, routeArrows } from "../../model/graph/routing/route-arrows.ts";
import { type Box, overlaps } from "../../model/graph/scene/geometry.ts";
import type { Arrow, Card, Route } from "../../model/graph/scene/scene.ts";

interface Picture {
  cards: readonly Card[];
  arrows: readonly Arrow[];
}

export interface Routed extends Picture {
  routes: ReadonlyMap<string, Route>;
  isMidDrag: boolean;
}

const isSameBox = (a: Box | undefined, b: Box) =>
  a?.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** The routes whose ends have not moved, and which nothing has moved into. */
function stillGood(before: Routed, { cards, arrows }: Picture): Map<string, Route> {
  const boxes = new Map(before.cards.map(({ id, box }) => [id, box]));
  const moved = cards.filter(({ id, box }) => !isSameBox(boxes.get(id), box));
  const movedIds = new Set(moved.map(({ id }) => id));
  const good = new Map<string, Route>();
  for (const { key, from, to, label } of arrows) {
    const route = before.routes.get(key);
    if (route?.label?.width !== label.size.width || route.label.height !== label.size.height) continue;
    const { bounds, segments } = outlineOf(route);
    const place = route.label;
    const isInTheWay = ({ box }: Card) =>
      overlaps(bounds, box) && (overlaps(place, box) || segments.some((part) => overlaps(part, box)));
    if (!movedIds.has(from) && !movedIds.has(to) && !moved.some(isInTheWay)) good.set(key, route);
  }
  return good;
}

/** Where there is time, a change routes every arrow afresh, so that the picture depends on the file alone. */
export function reroute(
  before: Routed | undefined,
  scene: Picture,
  isMidDrag: boolean,
  isPart: boolean,
): Map<string, Route> {
  const { cards, arrows } = scene;
  const isLarge = isPart || arrows.length > FEW_ARROWS;
  const good = before && stillGood(before, scene);
  const isUnchanged = !before?.isMidDrag && good?.size === arrows.length && before?.arrows.length === arrows.length;
  return routeArrows(cards, arrows, isMidDrag || isUnchanged || isLarge ? good : undefined, isLarge);
}
