import TinyQueue from "tinyqueue";
import { type Box, boundsOf, boxBetween, inflate, overlaps, type Spot } from "../scene/geometry.ts";
import { DIRECTIONS, type Port, STUB } from "./ports.ts";

export interface Surroundings {
  /** Never crossed. */
  solids: readonly Box[];
  /** Other arrows and the borders of parents: crossed at a price, and not run along. */
  lines: readonly Box[];
  labels: readonly Box[];
}

// In pixels of detour.
const COSTS = { bend: 50, crossing: 130, label: 260, alongside: 400 };
const LEAST_GAP = 13;
const CLEARANCE = 10;
const MOST_STEPS = 20_000;

interface Step {
  spot: Spot;
  direction: number;
  cost: number;
  priority: number;
  previous?: Step;
  isEnd?: boolean;
}

function priceOf(piece: Box, { lines, labels }: Surroundings): number {
  const isLevel = piece.height === 0;
  const band = isLevel
    ? { ...piece, y: piece.y - LEAST_GAP, height: 2 * LEAST_GAP }
    : { ...piece, x: piece.x - LEAST_GAP, width: 2 * LEAST_GAP };
  const reach = inflate(piece, 0.5);
  let price = piece.width + piece.height;
  for (const line of lines) {
    if ((line.height === 0) === isLevel) price += overlaps(band, line) ? COSTS.alongside : 0;
    else if (overlaps(reach, line)) price += COSTS.crossing;
  }
  for (const label of labels) if (overlaps(piece, label)) price += COSTS.label;
  return price;
}

/** The only coordinates worth turning at: those of the ports, and lanes beside each obstacle. */
function gridOf(axis: "x" | "y", ports: readonly Port[], { solids, labels }: Surroundings) {
  const length = axis === "x" ? "width" : "height";
  const beside = (box: Box, gap: number) => [box[axis] - gap, box[axis] + box[length] + gap];
  const all = [
    ...ports.map((port) => port.clear[axis]),
    ...solids.flatMap((box) => [...beside(box, STUB), ...beside(box, 2 * STUB + 4)]),
    ...labels.flatMap((box) => beside(box, LEAST_GAP)),
  ];
  const values = [...new Set(all)].sort((a, b) => a - b);
  return { values, places: new Map(values.map((value, index) => [value, index])) };
}

/** What lies along the row or column of a piece, with its solids grown by the clearance. Each is found once. */
function laneFinder({ solids, lines, labels }: Surroundings): (piece: Box) => Surroundings {
  const grown = solids.map((box) => inflate(box, CLEARANCE));
  const lanes = { x: new Map<number, Surroundings>(), y: new Map<number, Surroundings>() };
  return (piece) => {
    const axis = piece.height === 0 ? "y" : "x";
    const at = piece[axis];
    let lane = lanes[axis].get(at);
    if (!lane) {
      const isNear = (box: Box) =>
        box[axis] < at + LEAST_GAP && box[axis] + (axis === "y" ? box.height : box.width) > at - LEAST_GAP;
      lane = { solids: grown.filter(isNear), lines: lines.filter(isNear), labels: labels.filter(isNear) };
      lanes[axis].set(at, lane);
    }
    return lane;
  };
}

function cornersOf(end: Step): Spot[] {
  const corners = [end.spot];
  for (let step = end; step.previous; step = step.previous) {
    if (step.direction !== step.previous.direction || !step.previous.previous) corners.push(step.previous.spot);
  }
  return corners.reverse();
}

/** The cheapest orthogonal line from one of `starts` to one of `ends`, by A*. A `greed` above 1 gives up the very cheapest for speed. */
export function findPath(
  starts: readonly Port[],
  ends: readonly Port[],
  around: Surroundings,
  greed: number,
): Spot[] | undefined {
  const xs = gridOf("x", [...starts, ...ends], around);
  const ys = gridOf("y", [...starts, ...ends], around);
  const near = laneFinder(around);
  const isOpen = (port: Port) => !around.solids.some((box) => overlaps(box, boxBetween(port.at, port.clear)));
  const exits = ends.filter(isOpen);
  if (exits.length === 0) return undefined;
  const goal = boundsOf(exits.map((port) => boxBetween(port.at, port.at)));
  const queue = new TinyQueue<Step>([], (a, b) => a.priority - b.priority);
  const settled = new Set<number>();

  function advance(previous: Step, spot: Spot, direction: number, extra = 0, isEnd = false): void {
    const piece = boxBetween(previous.spot, spot);
    const turn = direction === previous.direction ? 0 : COSTS.bend;
    const cost = previous.cost + extra + turn + priceOf(piece, near(piece));
    const left =
      Math.max(0, goal.x - spot.x, spot.x - goal.x - goal.width) +
      Math.max(0, goal.y - spot.y, spot.y - goal.y - goal.height);
    queue.push({ spot, direction, cost, priority: cost + left * greed, previous, isEnd });
  }

  for (const { at, clear, direction, cost } of starts.filter(isOpen))
    advance({ spot: at, direction, cost, priority: 0 }, clear, direction);

  for (let step = queue.pop(); step && settled.size < MOST_STEPS; step = queue.pop()) {
    if (step.isEnd) return cornersOf(step);
    const { spot } = step;
    const column = xs.places.get(spot.x) ?? 0;
    const row = ys.places.get(spot.y) ?? 0;
    const key = (row * xs.values.length + column) * 4 + step.direction;
    if (settled.has(key)) continue;
    settled.add(key);
    for (const port of exits) {
      const isHere = port.clear.x === spot.x && port.clear.y === spot.y;
      if (isHere && port.direction !== step.direction)
        advance(step, port.at, (port.direction + 2) % 4, port.cost, true);
    }
    for (const [direction, way] of DIRECTIONS.entries()) {
      const x = xs.values[column + way.x];
      const y = ys.values[row + way.y];
      if (x === undefined || y === undefined || direction === (step.direction + 2) % 4) continue;
      const piece = boxBetween(spot, { x, y });
      if (!near(piece).solids.some((box) => overlaps(box, piece))) advance(step, { x, y }, direction);
    }
  }
  return undefined;
}
