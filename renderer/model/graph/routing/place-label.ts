import { type Box, inflate, overlaps, type Size, type Spot, segmentsOf } from "../scene/geometry.ts";
import type { Surroundings } from "./find-path.ts";

const PLACES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.12, 0.88];
/** Keeps a label off the arrowhead. */
const CARD_GAP = 9;
/** However slight, that is worth a longer arrow. */
const LABEL_ON_LABEL = 400;

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}

/** Where on, or right beside, its arrow a label hides least. `cost` grows with what it hides. */
export function placeLabel(
  points: readonly Spot[],
  size: Size,
  { solids, lines, labels }: Surroundings,
): { box: Box; cost: number } {
  let best = { box: { x: 0, y: 0, ...size }, cost: Infinity };
  const segments = segmentsOf(points);
  const longest = Math.max(...segments.map(({ width, height }) => width + height));
  for (const segment of segments) {
    const isLevel = segment.height === 0;
    const aside = isLevel ? size.height / 2 + 2 : size.width / 2 - 14;
    for (const place of PLACES) {
      for (const offset of [0, -aside, aside]) {
        const x = segment.x + segment.width * place + (isLevel ? 0 : offset) - size.width / 2;
        const y = segment.y + segment.height * place + (isLevel ? offset : 0) - size.height / 2;
        const box = { x, y, ...size };
        let cost =
          Math.abs(place - 0.5) * 20 + (offset === 0 ? 0 : 15) + (1 - (segment.width + segment.height) / longest) * 12;
        if (cost >= best.cost) continue;
        const roomy = inflate(box, CARD_GAP);
        const snug = inflate(box, 3);
        for (const solid of solids) cost += sharedArea(roomy, solid);
        for (const label of labels) cost += sharedArea(snug, label) + (overlaps(box, label) ? LABEL_ON_LABEL : 0);
        for (const line of lines) cost += overlaps(snug, line) ? 110 : 0;
        if (cost < best.cost) best = { box, cost };
      }
    }
  }
  return best;
}
