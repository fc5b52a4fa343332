import { messageOf } from "../../common/message-of.ts";
import type { Point } from "../../schemas/formats/values.ts";
import { activeIn } from "../core/active.ts";
import type { Agent } from "../core/agent.ts";
import type { HeatGrid, MarkStyle, Working, WorkingRow } from "../core/working.ts";
import type { Vector } from "../maths/plane.ts";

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
}

const pointOf = ({ x, y }: Readonly<Vector>): Point => [x, y];

function recorder({ marks, rows }: NodeWorking): Working {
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

/** Asks each running node of an agent to show its working, outermost first. Call it between ticks. */
export function workingOf(agent: Agent): NodeWorking[] {
  return agent.population.visit(agent, (run) => {
    const own = run.memory.slice(run.base, run.base + run.program.size);
    return activeIn(own, run.program.root).flatMap((node) => {
      if (node.kind !== "node" || !node.definition.show) return [];
      const shown: NodeWorking = { behaviour: node.behaviour, id: node.id, marks: [], rows: [] };
      try {
        node.definition.show(run, node, recorder(shown));
      } catch (error) {
        const value = messageOf(error);
        shown.rows.push({ label: "It cannot show its working", value, tone: "bad" });
      }
      // Reading a parameter may draw a random number, and looking must not change the run.
      run.memory.set(own, run.base);
      return shown;
    });
  });
}
