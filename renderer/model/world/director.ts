import { clamp } from "../../../runtime/maths.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { type AgentView, TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";
import { lifeSizeScale } from "./bodies/index.ts";
import { type Camera, fitTo } from "./canvas/camera.ts";
import { type Box, boxAround, centreOf, distance, mix } from "./canvas/geometry.ts";

// Where the preview's camera goes by itself.

/** In pixels: what stays free round a level, round the agents of a shot, and round the watched one at the least. */
const LEVEL_PADDING = 6;
const ACTION_PADDING = 60;
const EDGE_PADDING = 8;

/** Scales, as shares of the one at which the watched body is life size: the closest shot, and the widest. */
const CLOSEST = 1.1;
const WIDEST = 0.5;
/** On a canvas larger than a square of this side, the closest shot grows too. */
const USUAL_PIXELS = 520;
/** A level that fits at this needs no closer shot. */
const READABLE = 0.68;

/** The camera zooms in only for a gain of this much, so that it does not pump. */
const WORTHWHILE_ZOOM = 1.35;
/** How long the camera takes to cover two thirds of its way. */
const SECONDS_TO_PAN = 0.25;
const SECONDS_TO_ZOOM = 0.6;

const placeOf = ({ x, y }: AgentView): Point => [x, y];

export const levelShot = (camera: Camera, bounds: Box): Camera => fitTo(camera, bounds, LEVEL_PADDING);

/** The scale of the closest shot of an agent. */
export function closeScale({ width, height }: Camera, agent: AgentView): number {
  return CLOSEST * lifeSizeScale(agent) * Math.max(1, Math.sqrt(width * height) / USUAL_PIXELS);
}

/** Slides a shot so that it shows no more beyond `bounds` than it must. */
function keptWithin(shot: Camera, { min, max }: Box): Camera {
  const along = (axis: 0 | 1, pixels: number) => {
    const half = Math.min(pixels / 2 / shot.scale, (max[axis] - min[axis]) / 2);
    return clamp(shot.centre[axis], min[axis] + half, max[axis] - half);
  };
  return { ...shot, centre: [along(0, shot.width), along(1, shot.height)] };
}

/** Slides a shot just far enough to have an agent clear of its edges. */
function showing(shot: Camera, agent: AgentView): Camera {
  const along = (axis: 0 | 1, pixels: number) => {
    const reach = Math.max(0, pixels / 2 - EDGE_PADDING) / shot.scale;
    return clamp(shot.centre[axis], placeOf(agent)[axis] - reach, placeOf(agent)[axis] + reach);
  };
  return { ...shot, centre: [along(0, shot.width), along(1, shot.height)] };
}

/** The watched agent, with as many of its nearest neighbours as fit while bodies stay readable. */
export function actionShot(
  camera: Camera,
  bounds: Box,
  agents: readonly AgentView[],
  watched: string | undefined,
): Camera {
  const star = agents.find(({ id }) => id === watched) ?? agents[0];
  if (!star) return levelShot(camera, bounds);
  const lifeSize = lifeSizeScale(star);
  const reachOf = (box: Box) => boxAround([bounds.min, bounds.max, box.min, box.max]);
  let box = boxAround([placeOf(star)]);
  if (levelShot(camera, bounds).scale >= READABLE * lifeSize) return levelShot(camera, reachOf(box));

  const padding = Math.min(ACTION_PADDING, camera.height / 5);
  const gap = (agent: AgentView) => distance(placeOf(agent), placeOf(star));
  for (const agent of agents.filter(({ alive }) => alive).sort((a, b) => gap(a) - gap(b))) {
    const wider = boxAround([box.min, box.max, placeOf(agent)]);
    if (fitTo(camera, wider, padding).scale < WIDEST * lifeSize) break;
    box = wider;
  }
  const widest = levelShot(camera, reachOf(box)).scale;
  const fitting = Math.max(widest, Math.min(fitTo(camera, box, padding).scale, closeScale(camera, star)));
  return keptWithin({ ...camera, centre: centreOf(box), scale: fitting }, reachOf(box));
}

/** Moves a camera towards shots as the run goes on. Its clock is the run's, so it keeps up at any speed. */
export class Dolly {
  private isZooming = false;

  /** It looks no further than `bounds`, except to keep `star` in view. */
  towards(camera: Camera, shot: Camera, bounds: Box, star: AgentView | undefined, ticks: number): Camera {
    const share = (seconds: number) => 1 - Math.exp(-ticks / TICKS_PER_SECOND / seconds);
    const gain = shot.scale / camera.scale;
    if (gain > WORTHWHILE_ZOOM || gain < 0.9) this.isZooming = true;
    else if (Math.abs(gain - 1) < 0.01) this.isZooming = false;
    const scale = this.isZooming ? camera.scale * gain ** share(SECONDS_TO_ZOOM) : camera.scale;
    const { centre } = keptWithin({ ...shot, scale }, bounds);
    const moved = { ...camera, scale, centre: mix(camera.centre, centre, share(SECONDS_TO_PAN)) };
    return star ? showing(moved, star) : moved;
  }
}
