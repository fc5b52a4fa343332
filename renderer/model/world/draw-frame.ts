import type { NodeWorking } from "../../../runtime/debug.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import type { AgentView, FormationView, Frame, ShotView, ThingView } from "../../../simulator/stage/frame.ts";
import { drawBody, drawnRadius } from "./bodies/index.ts";
import { stampBody } from "./bodies/stamps.ts";
import { type Camera, toScreen, toWorld, visibleBox } from "./canvas/camera.ts";
import { add, ahead, boxAround, distance, isInBox } from "./canvas/geometry.ts";
import { INK } from "./canvas/palette.ts";
import type { Pen } from "./canvas/pen.ts";
import { drawIncidents } from "./draw-incidents.ts";
import { drawAttacks, drawCones } from "./draw-threats.ts";
import { drawWorking, labelWorking } from "./draw-working.ts";
import type { NameTags, Tag } from "./name-tags.ts";
import { drawTrain } from "./objects/lines.ts";
import { drawObjective, drawSpawner } from "./objects/places.ts";
import { ofType, type Shape } from "./objects/shapes.ts";
import { drawDoor } from "./objects/solids.ts";
import { drawPath, drawSight, drawSteering, drawTrail, drawWeaponRange, type Overlay } from "./overlays.ts";
import { CROWD, drawTags } from "./tags-of-frame.ts";

export interface FrameOptions {
  shapes: readonly Shape[];
  watched: string | undefined;
  overlays: readonly Overlay[];
  trails: ReadonlyMap<string, readonly Point[]>;
  tags: NameTags;
  ghostTag?: Tag;
  /** Of the watched agent. */
  working?: readonly NodeWorking[];
}

const placeOf = ({ x, y }: AgentView | ThingView): Point => [x, y];

function drawShot(pen: Pen, { kind, x, y, heading, colour, lob }: ShotView): void {
  if (lob) pen.circle(lob.to, pen.atLeast(lob.blast, 4), { stroke: INK.error, fill: `${INK.error}18`, dash: [4, 3] });
  if (kind === "ball") {
    // A lobbed one looks larger at the top of its arc.
    const size = 1 + (lob ? 3 * lob.share * (1 - lob.share) : 0);
    pen.circle([x, y], size * pen.atLeast(0.16, 3), { fill: INK.light, stroke: colour, width: 2 });
    return;
  }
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
  pen.circle(at, 9 * pen.px, { fill: INK.dark, alpha: 0.55 });
  for (const turn of [45, 135]) {
    const ends = [-5, 5].map((pixels) => ahead(at, turn, pixels * pen.px));
    pen.line(ends, { stroke: colour, width: 2, alpha: 0.8 });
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

/** Everything that moves. */
export function drawFrame(
  pen: Pen,
  frame: Frame,
  { shapes, watched, overlays, trails, tags, ghostTag, working = [] }: FrameOptions,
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
  // The watched agent's own cone is part of its working.
  if (shows("sight")) drawCones(pen, shows("working") ? living.filter((agent) => agent !== star) : living);
  const labels = star && shows("working") ? drawWorking(pen, working) : [];
  for (const agent of living) drawAttacks(pen, agent);
  if (star) {
    if (shows("sight")) drawSight(pen, star);
    if (shows("weapon")) drawWeaponRange(pen, star);
    if (shows("path")) drawPath(pen, star);
    pen.circle(placeOf(star), drawnRadius(star, pen.camera.scale) * 1.5 + 2 * pen.px, { stroke: "#ffffffb0" });
  }
  for (const agent of inView) {
    if (!agent.alive) drawWreck(pen, placeOf(agent), agent.colour);
    else if (agent.isHeadingUnknown)
      pen.circle(placeOf(agent), 0.8 * drawnRadius(agent, pen.camera.scale), { fill: agent.colour });
    else if (agent.player || isFeatured(agent)) drawBody(pen, agent);
    else stampBody(pen, agent);
  }
  for (const shot of frame.shots) drawShot(pen, shot);
  for (const agent of living) drawHealth(pen, placeOf(agent), drawnRadius(agent, pen.camera.scale), agent.health);
  if (shows("steering")) for (const agent of living.filter(isFeatured)) drawSteering(pen, agent);
  const incidents = (frame.incidents ?? []).filter(({ x, y }) => isInBox([x, y], view));
  if (shows("incidents")) drawIncidents(pen, incidents, frame.tick);

  const space = drawTags(pen, tags, { tick: frame.tick, living, star, incidents, overlays, ghostTag });
  for (const { at } of ofType(shapes, "marker")) space.reserve(add(toScreen(pen.camera, at), [0, -6]), [5, 7]);
  const markers = ofType(shapes, "marker").map(({ id, name, at }) => ({
    text: name || id,
    at: add(at, [0, -10 * pen.px]),
    colour: INK.muted,
  }));
  labelWorking(pen, [...labels, ...markers], space);
}

/** The living agent under a pixel, or nearly so: they are small, and they move. */
export function agentAt(frame: Frame, camera: Camera, pixel: Point): AgentView | undefined {
  const place = toWorld(camera, pixel);
  const gap = (agent: AgentView) => (distance(place, placeOf(agent)) - drawnRadius(agent, camera.scale)) * camera.scale;
  return frame.agents.filter((agent) => agent.alive && gap(agent) < 10).toSorted((a, b) => gap(a) - gap(b))[0];
}
