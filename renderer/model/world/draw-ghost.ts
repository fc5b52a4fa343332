import type { Point } from "../../../schemas/formats/values.ts";
import type { Frame } from "../../../simulator/stage/frame.ts";
import { drawBody, drawnRadius } from "./bodies/index.ts";
import { distance } from "./canvas/geometry.ts";
import { INK } from "./canvas/palette.ts";
import type { Pen } from "./canvas/pen.ts";
import type { Tag } from "./name-tags.ts";

const ALPHA = 0.4;

/** The run as it went before a change. Agents that are just as they were then are left out. Returns the watched one's tag. */
export function drawGhost(pen: Pen, ghost: Frame, frame: Frame, watched: string | undefined): Tag | undefined {
  let tag: Tag | undefined;
  const living = new Map(frame.agents.filter(({ alive }) => alive).map((agent) => [agent.id, agent]));
  for (const agent of ghost.agents.filter(({ alive }) => alive)) {
    const at: Point = [agent.x, agent.y];
    const twin = living.get(agent.id);
    if (twin?.state === agent.state && distance(at, [twin.x, twin.y]) < pen.px) continue;
    const radius = drawnRadius(agent, pen.camera.scale) * 1.5;
    pen.onScreen((context) => {
      context.globalAlpha = ALPHA;
    });
    drawBody(pen, agent);
    pen.circle(at, radius, { stroke: INK.light, dash: [3, 3], alpha: ALPHA });
    if (agent.id !== watched) continue;
    const text = ["ghost", agent.state].filter(Boolean).join(" · ");
    tag = { key: "ghost", at, radius: radius / pen.px, words: [{ text, colour: INK.muted }] };
  }
  for (const { x, y } of ghost.shots) pen.circle([x, y], 1.5 * pen.px, { fill: INK.light, alpha: ALPHA });
  return tag;
}
