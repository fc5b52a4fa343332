import { type Edge, EdgeLabelRenderer, type EdgeProps } from "@xyflow/react";
import { memo, use } from "react";
import { roundedPath } from "../../../model/graph/scene/geometry.ts";
import type { Label, Route } from "../../../model/graph/scene/scene.ts";
import { GraphFile, useGraphSession } from "../../../model/graph/session.ts";
import { useLiveElement } from "../../../model/run/live.ts";
import { pick, TransitionLabel, useTransitionMarks } from "./transition-label.tsx";
import { useIsFar } from "./use-area.ts";

/** With a label it is a transition; with none, the branch from a node to its child. */
export type LineEdge = Edge<{ route: Route; label?: Label }, "line">;

const CORNER_RADIUS = 8;

function Arrow({ route: { points, label: box }, label }: { route: Route; label: Label }) {
  const { path } = use(GraphFile);
  const [before, tip] = points.slice(-2);
  const marks = useTransitionMarks(label);
  const isTarget = useGraphSession(({ dropLink }) => dropLink === label.id);
  const isFar = useIsFar() && !marks["data-selected"];
  if (!before || !tip || !box) return null;
  const line = roundedPath(points, CORNER_RADIUS);
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its label is the button; the line is only a larger target.
    <g className="line" {...marks} data-target={isTarget} onClick={(event) => pick(path, label.id, event)}>
      <path className="line-target" d={line} />
      <path className="line-stroke" d={line} />
      <path className="line-head" d="M0 0L-10 5V-5Z" transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`} />
      {!isFar && (
        <EdgeLabelRenderer>
          <TransitionLabel label={label} style={{ position: "absolute", left: box.x, top: box.y, width: box.width }} />
        </EdgeLabelRenderer>
      )}
    </g>
  );
}

function Branch({ route, child }: { route: Route; child: string }) {
  const { active } = useLiveElement(use(GraphFile).name, child);
  const isTarget = useGraphSession(({ dropLink }) => dropLink === child);
  return (
    <g className="line" data-taken={active} data-target={isTarget}>
      <path className="line-stroke" d={roundedPath(route.points, CORNER_RADIUS)} />
    </g>
  );
}

export const Line = memo(
  ({ id, data }: EdgeProps<LineEdge>) => {
    if (!data) return null;
    return data.label ? <Arrow route={data.route} label={data.label} /> : <Branch route={data.route} child={id} />;
  },
  (before, now) => before.data === now.data,
);
