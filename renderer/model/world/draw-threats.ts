import type { Point } from "../../../schemas/formats/values.ts";
import type { AgentView, Threat } from "../../../simulator/stage/frame.ts";
import { ahead } from "./canvas/geometry.ts";
import { INK } from "./canvas/palette.ts";
import { type Pen, pathOf } from "./canvas/pen.ts";
import { conePath } from "./draw-working.ts";

type Of<Kind> = Extract<Threat, { kind: Kind }>;

/** The shape of an attack, grown to a share of its reach. */
function outlineOf(
  { x, y, heading }: AgentView,
  { shape, reach, size, ahead: offset }: Of<"swing">,
  share = 1,
): Path2D {
  const start = ahead([x, y], heading, offset);
  if (shape !== "box") return conePath(start, heading, shape === "arc" ? size : 360, reach * share);
  const sides = (middle: Point) => [ahead(middle, heading + 90, size / 2), ahead(middle, heading - 90, size / 2)];
  return pathOf([...sides(start), ...sides(ahead(start, heading, reach * share)).reverse()], true);
}

/** It fills up through the wind-up, flashes while it hurts, and fades. */
function drawSwing(pen: Pen, agent: AgentView, swing: Of<"swing">): void {
  const { phase, share } = swing;
  const [warning, harm] = agent.player ? [INK.route, INK.light] : [INK.warning, INK.error];
  const whole = outlineOf(agent, swing);
  if (phase === "recovery") pen.path(whole, { stroke: harm, alpha: 0.4 * Math.max(0, 1 - 3 * share) });
  else if (phase === "active") pen.path(whole, { fill: `${harm}b0`, stroke: INK.light, width: 1.5 });
  else {
    pen.path(outlineOf(agent, swing, share), { fill: warning, alpha: 0.32 });
    pen.path(whole, { fill: `${warning}14`, stroke: warning, dash: [4, 3] });
  }
}

function drawAim(pen: Pen, { x, y }: AgentView, { at, share, blast }: Of<"aim">): void {
  const style = { stroke: INK.warning, alpha: 0.25 + 0.6 * share, dash: [2, 4] };
  pen.line([[x, y], at], style);
  pen.circle(at, pen.atLeast(blast, 4), style);
}

/** Where the player would be seen, as one even tint however many cones overlap. */
export function drawCones({ context }: Pen, agents: readonly AgentView[]): void {
  const all = new Path2D();
  for (const threat of agents.flatMap(({ threats = [] }) => threats))
    if (threat.kind === "cone") all.addPath(pathOf(threat.outline, true));
  context.fillStyle = `${INK.highlight}16`;
  context.fill(all, "nonzero");
}

export function drawAttacks(pen: Pen, agent: AgentView): void {
  for (const threat of agent.threats ?? []) {
    if (threat.kind === "swing") drawSwing(pen, agent, threat);
    else if (threat.kind === "aim") drawAim(pen, agent, threat);
  }
}
