import { messageOf } from "../../common/message-of.ts";
import type { Point } from "../../schemas/formats/values.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import type { Agent } from "../agents/agent.ts";
import type { LoadedNode } from "../agents/definition.ts";
import type { LoadedElement } from "../agents/elements.ts";
import type { HeatGrid, MarkStyle, Working, WorkingRow } from "../agents/working.ts";
import type { Vector } from "../maths/plane.ts";
import { queueRows } from "./queues.ts";
import { together } from "./tracers.ts";

export type Mark = MarkStyle &
  (
    | { shape: "arrow" | "line"; points: Point[] }
    | { shape: "point" | "label"; at: Point }
    | { shape: "circle"; at: Point; radius: number }
    | { shape: "cone"; at: Point; heading: number; degrees: number; range: number }
    | ({ shape: "heat"; values: number[] } & Omit<HeatGrid, "values">)
  );

/** What one running node shows, as plain data. */
export interface NodeWorking {
  behaviour: string;
  id: string;
  marks: Mark[];
  rows: WorkingRow[];
  /** In place of those, of a compiled node: the numbers that the debugger makes them from. */
  facts?: Facts;
  /** Beside those, its type. */
  type?: string;
}

const pointOf = ({ x, y }: Readonly<Vector>): Point => [x, y];

export function recorder({ marks, rows }: NodeWorking): Working {
  return {
    arrow: (from, to, style) => marks.push({ ...style, shape: "arrow", points: [pointOf(from), pointOf(to)] }),
    line: (points, style) => marks.push({ ...style, shape: "line", points: points.map(pointOf) }),
    circle: (centre, radius, style) => marks.push({ ...style, shape: "circle", at: pointOf(centre), radius }),
    cone: (apex, heading, degrees, range, style) =>
      marks.push({ ...style, shape: "cone", at: pointOf(apex), heading, degrees, range }),
    point: (at, style) => marks.push({ ...style, shape: "point", at: pointOf(at) }),
    label: (at, label, style) => marks.push({ ...style, shape: "label", at: pointOf(at), label }),
    heat: ({ left, bottom, cellSize, columns, values }, style) =>
      marks.push({ ...style, shape: "heat", left, bottom, cellSize, columns, values: Array.from(values) }),
    row: (row) => rows.push({ ...row }),
  };
}

/** Asks each running node of an agent to show its working, outermost first. The queue of each of its tokens follows. */
export function workingOf(agent: Agent, isWanted: (node: LoadedElement) => boolean = () => true): NodeWorking[] {
  const run = agent.population;
  const own = run.memory.slice(agent.base, agent.base + run.program.size);
  const queues = run.program.elements
    .filter((node) => node.listed.token && isWanted(node))
    .map((node): NodeWorking => ({ behaviour: node.behaviour, id: node.id, marks: [], rows: queueRows(agent, node) }));
  const running = run.program.activeIn(own, 0).flatMap((node) => {
    const { behaviour, id, listed, definition } = node;
    if ((listed.show === undefined && !definition?.show) || !isWanted(node)) return [];
    const shown: NodeWorking = { behaviour, id, marks: [], rows: [] };
    run.look(agent, () => {
      try {
        if (listed.show === undefined) return definition?.show?.(run.asTick, node as LoadedNode, recorder(shown));
        shown.facts = [];
        shown.type = node.type;
        run.useTracer(together([], { facts: shown.facts, isHurried: true }));
        run.run(listed.show);
      } catch (error) {
        shown.rows.push({ label: "It cannot show its working", value: messageOf(error), tone: "bad" });
      }
    });
    // Looking must not change the run, whatever a node does.
    run.memory.set(own, agent.base);
    return shown;
  });
  return [...running, ...queues];
}
