import type { NodeWorking } from "../../../runtime/debug.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import type { AgentView, FormationView, Frame, ShotView, ThingView } from "../../../simulator/stage/frame.ts";
import { drawBody, drawnRadius } from "./bodies/index.ts";
import { stampBody } from "./bodies/stamps.ts";
import { type Camera, toScreen, toWorld, visibleBox } from "./canvas/camera.ts";
import { add, ahead, boxAround, distance, isInBox } from "./canvas/geometry.ts";
import { LabelSpace } from "./canvas/label-space.ts";
import { INK } from "./canvas/palette.ts";
import type { Pen } from "./canvas/pen.ts";
import { drawWorking, labelWorking } from "./draw-working.ts";
import { drawTrain } from "./objects/lines.ts";
import { drawObjective, drawSpawner } from "./objects/places.ts";
import { ofType, type Shape } from "./objects/shapes.ts";
import { drawDoor } from "./objects/solids.ts";
import { drawPath, drawSight, drawSteering, drawTrail, drawWeaponRange, type Overlay } from "./overlays.ts";

export interface FrameOptions {
  shapes: readonly Shape[];
  watched: string | undefined;
  overlays: readonly Overlay[];
  trails: ReadonlyMap<string, readonly Point[]>;
  /** Of the watched agent. */
  working?: readonly NodeWorking[];
}

/** With more agents in view than this, only the watched one has a label and a trail. */
const CROWD = 12;

const placeOf = ({ x, y }: AgentView | ThingView): Point => [x, y];

function drawShot(pen: Pen, { kind, x, y, heading, colour }: ShotView): void {
  if (kind === "bomb") {
    pen.line([[x, y], ahead([x, y], heading, -pen.atLeast(1.2, 6))], { stroke: INK.muted, width: 2 });
    pen.circle([x, y], pen.atLeast(0.5, 3), { fill: INK.dark, stroke: INK.light });
    return;
  }
  const streak: Point[] = [[x, y], ahead([x, y], heading, -pen.atLeast(1.6, kind === "laser" ? 9 : 5))];
  if (kind === "laser") pen.line(streak, { stroke: colour, width: 4, alpha: 0.55 });
  pen.line(streak, { stroke: kind === "laser" ? INK.light : INK.highlight, width: 1.3 });
}

function drawFormation(pen: Pen, { anchor, slots }: FormationView): void {
  for (const { at, holder } of slots) {
    pen.line([anchor, at], { stroke: INK.formation, alpha: 0.14 });
    const style = holder === undefined ? { dash: [3, 3] } : { fill: `${INK.formation}30` };
    pen.circle(at, pen.atLeast(1.2, 6), { stroke: INK.formation, alpha: 0.8, ...style });
  }
}

function drawHealth(pen: Pen, at: Point, radius: number, health: number): void {
  if (health >= 1) return;
  const left = add(at, [-9 * pen.px, -radius - 6 * pen.px]);
  const bar = (share: number, stroke: string) =>
    pen.line([left, add(left, [18 * share * pen.px, 0])], { stroke, width: 3, cap: "butt" });
  bar(1, "#ffffff30");
  bar(health, health > 0.6 ? INK.good : health > 0.3 ? INK.warning : INK.error);
}

function drawWreck(pen: Pen, at: Point, colour: string): void {
  for (const turn of [45, 135]) {
    const ends = [-5, 5].map((pixels) => ahead(at, turn, pixels * pen.px));
    pen.line(ends, { stroke: colour, width: 2, alpha: 0.45 });
  }
}

/** Objects that can be hurt or carried off are drawn where the run has them, not with the level. */
export function isDrawnAsThing(shape: Shape): shape is Shape<"objective" | "spawner"> {
  return shape.type === "objective" || shape.type === "spawner";
}

function drawThing(pen: Pen, thing: ThingView, shape: Shape | undefined): void {
  if (shape?.type === "railway") drawTrain(pen, shape, thing.details?.front ?? 0);
  if (!shape || !isDrawnAsThing(shape)) return;
  const at = placeOf(thing);
  if (!thing.alive) drawWreck(pen, at, INK.light);
  else if (shape.type === "objective") drawObjective(pen, { ...shape, at });
  else drawSpawner(pen, { ...shape, at });
  if (thing.alive) drawHealth(pen, at, pen.atLeast(2.2, 11), thing.health);
}

/** Labels and speech bubbles. One that would cover an earlier one is left out, so `agents` come by importance. */
function drawWords(pen: Pen, space: LabelSpace, agents: AgentView[], labelOf: (agent: AgentView) => string): void {
  const claim = (text: string, at: Point) => space.claim(at, [text.length * 3 + 7, 9]);
  for (const agent of agents) {
    const pixel = toScreen(pen.camera, placeOf(agent));
    let rise = drawnRadius(agent, pen.camera.scale) / pen.px + 16;
    const label = labelOf(agent);
    if (label && claim(label, add(pixel, [0, -rise]))) {
      pen.label(label, placeOf(agent), { plate: INK.plate, offset: [0, -rise] });
      rise += 24;
    }
    if (agent.cue && space.count < 2 * CROWD && claim(agent.cue, add(pixel, [0, -rise]))) {
      const tail = [
        [-4, 8],
        [0, 14],
        [4, 8],
      ].map(([x = 0, y = 0]) => toWorld(pen.camera, add(pixel, [x, y - rise])));
      pen.polygon(tail, { fill: INK.light });
      pen.label(agent.cue, placeOf(agent), { plate: INK.light, colour: INK.dark, offset: [0, -rise] });
    }
  }
}

/** Everything that moves. */
export function drawFrame(
  pen: Pen,
  frame: Frame,
  { shapes, watched, overlays, trails, working = [] }: FrameOptions,
): void {
  const shows = (overlay: Overlay) => overlays.includes(overlay);
  const { min, max } = visibleBox(pen.camera);
  const view = boxAround([min, max], pen.atLeast(6, 30));
  const inView = frame.agents.filter((agent) => isInBox(placeOf(agent), view));
  const living = inView.filter((agent) => agent.alive);
  const star = frame.agents.find((agent) => agent.id === watched && agent.alive);
  const isFeatured = (agent: AgentView) => agent === star || living.length <= CROWD;

  for (const door of ofType(shapes, "door")) drawDoor(pen, door, frame.shutDoors?.includes(door.id) ?? !door.open);
  for (const thing of frame.things)
    drawThing(
      pen,
      thing,
      shapes.find(({ id }) => id === thing.id),
    );
  if (shows("slots")) for (const formation of frame.formations) drawFormation(pen, formation);
  if (shows("trail")) for (const agent of living.filter(isFeatured)) drawTrail(pen, trails.get(agent.id) ?? [], agent);
  const labels = star && shows("working") ? drawWorking(pen, working) : [];
  if (star) {
    if (shows("sight")) drawSight(pen, star);
    if (shows("weapon")) drawWeaponRange(pen, star);
    if (shows("path")) drawPath(pen, star);
    pen.circle(placeOf(star), drawnRadius(star, pen.camera.scale) * 1.5 + 2 * pen.px, { stroke: "#ffffff66" });
  }
  for (const agent of inView) {
    if (!agent.alive) drawWreck(pen, placeOf(agent), agent.colour);
    else if (agent.player || isFeatured(agent)) drawBody(pen, agent);
    else stampBody(pen, agent);
  }
  for (const shot of frame.shots) drawShot(pen, shot);
  for (const agent of living) drawHealth(pen, placeOf(agent), drawnRadius(agent, pen.camera.scale), agent.health);
  if (shows("steering")) for (const agent of living.filter(isFeatured)) drawSteering(pen, agent);
  const space = new LabelSpace();
  drawWords(pen, space, [...(star ? [star] : []), ...living.filter((agent) => agent !== star)], (agent) => {
    if (!shows("state") || !isFeatured(agent)) return "";
    return agent === star ? [agent.id, agent.state].filter(Boolean).join(" · ") : agent.player ? "" : agent.state;
  });
  if (!star) return;
  const radius = drawnRadius(star, pen.camera.scale) / pen.px;
  space.claim(toScreen(pen.camera, placeOf(star)), [radius, radius]);
  labelWorking(pen, labels, space);
}

/** The living agent under a pixel, or nearly so: they are small, and they move. */
export function agentAt(frame: Frame, camera: Camera, pixel: Point): AgentView | undefined {
  const place = toWorld(camera, pixel);
  const gap = (agent: AgentView) => (distance(place, placeOf(agent)) - drawnRadius(agent, camera.scale)) * camera.scale;
  return frame.agents.filter((agent) => agent.alive && gap(agent) < 10).toSorted((a, b) => gap(a) - gap(b))[0];
}
