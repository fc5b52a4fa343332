import type { AgentView, Frame } from "../../../simulator/stage/frame.ts";
import { type RunView, send, useRun } from "../../model/run/viewer.ts";
import { toWorld, visibleBox } from "../../model/world/canvas/camera.ts";
import { distance, isInBox } from "../../model/world/canvas/geometry.ts";
import { LayerCache } from "../../model/world/canvas/layer-cache.ts";
import type { Pen } from "../../model/world/canvas/pen.ts";
import { DRAG_PIXELS, Viewport } from "../../model/world/canvas/viewport.ts";
import { actionShot, closeScale, Dolly, levelShot } from "../../model/world/director.ts";
import { agentAt, drawFrame, isDrawnAsThing } from "../../model/world/draw-frame.ts";
import { drawGhost } from "../../model/world/draw-ghost.ts";
import { drawLevel } from "../../model/world/draw-level.ts";
import { NameTags } from "../../model/world/name-tags.ts";
import { drawNamed, type Named } from "../../model/world/named.ts";
import { boundsOf, shapesOf } from "../../model/world/objects/shapes.ts";
import { ALL_OVERLAYS, type CameraMode, useViewOptions } from "./view-options.ts";

const freeCamera = () => useViewOptions.setState({ camera: "free" });
/** A game need not say where its agents are. */
const isPlaced = ({ x }: AgentView) => !Number.isNaN(x);
const watchedIn = ({ frame, watched }: RunView) =>
  frame?.agents.find((agent) => agent.id === watched && isPlaced(agent));
const drawnIn = ({ agents, others }: Frame) => (others ? [...agents.filter(isPlaced), ...others] : agents);

/** The picture of the run. It follows the stores itself, so a frame costs React nothing. */
export class Stage {
  readonly viewport = new Viewport();
  private readonly scenery = new LayerCache();
  private named: readonly Named[] = [];
  private readonly tags = new NameTags();
  private readonly dolly = new Dolly();
  /** What the camera was last aimed for. */
  private aimed: { extent: string; tick: number; mode: CameraMode } | undefined;
  private drawnScale = 0;

  constructor(private readonly onPick: (agent: AgentView) => void) {
    const { viewport } = this;
    viewport.draw = (pen) => this.draw(pen);
    viewport.pansWith = (event) => !this.agentUnder(event);
    viewport.onPan = freeCamera;
    viewport.onZoom = () => useViewOptions.getState().camera === "follow" || freeCamera();
    viewport.onResize = () => this.aim(true);
  }

  /** A press on an agent watches it, and a drag moves it. */
  grab(canvas: HTMLCanvasElement, down: PointerEvent): void {
    const agent = down.button === 0 && this.agentUnder(down);
    if (!agent) return;
    const { viewport } = this;
    const released = new AbortController();
    let isDrag = false;
    function move(event: PointerEvent, id: string): void {
      isDrag ||= distance(viewport.pixelOf(event), viewport.pixelOf(down)) >= DRAG_PIXELS;
      if (!isDrag) return;
      freeCamera();
      const to = toWorld(viewport.camera, viewport.pixelOf(event));
      send({ type: "intervene", action: { type: "move", agent: id, to } });
    }
    this.onPick(agent);
    if (useRun.getState().flight) return;
    canvas.setPointerCapture(down.pointerId);
    canvas.addEventListener("pointermove", (event) => move(event, agent.id), released);
    canvas.addEventListener("lostpointercapture", () => released.abort(), released);
  }

  private agentUnder(event: PointerEvent): AgentView | undefined {
    const { frame } = useRun.getState();
    return frame && agentAt(frame, this.viewport.camera, this.viewport.pixelOf(event));
  }

  /** Returns the way to stop. */
  start(): () => void {
    const stops = [useRun, useViewOptions].map((store) => store.subscribe(() => this.aim()));
    this.aim();
    return () => {
      for (const stop of stops) stop();
    };
  }

  highlight(named: readonly Named[]): void {
    this.named = named;
    this.viewport.invalidate();
  }

  /** Moves the camera as its mode asks: smoothly while the run plays, and at once after a seek or a new choice. */
  private aim(isResized = false): void {
    const { viewport, aimed } = this;
    const run = useRun.getState();
    const { level, frame, playing, watched } = run;
    viewport.invalidate();
    if (!level || viewport.camera.width === 0) return;
    const mode = useViewOptions.getState().camera;
    const tick = frame?.tick ?? 0;
    const extent = JSON.stringify([run.levelName, level.bounds]);
    this.aimed = { extent, tick, mode };
    const bounds = boundsOf(level);
    const isNewLevel = extent !== aimed?.extent;
    if (isNewLevel) viewport.moveTo(levelShot(viewport.camera, bounds));
    if (isNewLevel && mode === "free") useViewOptions.setState({ camera: "action" });

    const { camera } = viewport;
    const agent = watchedIn(run);
    const isNewChoice = isNewLevel || mode !== aimed?.mode;
    const ticks = tick - (aimed?.tick ?? 0);
    // Before anything has happened, the action is the level.
    if (mode === "level" || (mode === "action" && tick === 0)) viewport.moveTo(levelShot(camera, bounds));
    else if (mode === "follow" && agent) {
      const scale = isNewChoice ? Math.max(camera.scale, closeScale(camera, agent)) : camera.scale;
      viewport.moveTo({ ...camera, scale, centre: [agent.x, agent.y] });
    } else if (mode === "action" && frame) {
      const shot = actionShot(camera, bounds, drawnIn(frame).filter(isPlaced), watched);
      const isLost = !playing && agent && !isInBox([agent.x, agent.y], visibleBox(camera));
      if (isResized || isNewChoice || isLost || ticks < -1) viewport.moveTo(shot);
      else if (ticks > 0) viewport.moveTo(this.dolly.towards(camera, shot, bounds, agent, ticks));
    }
  }

  private draw(pen: Pen): void {
    const { level, frame, playing, ghostFrame, watched, trails, inspection } = useRun.getState();
    if (!level) {
      pen.clear();
      return;
    }
    const shapes = shapesOf(level);
    const moving = frame?.things.map((thing) => thing.id) ?? [];
    const isZooming = playing && pen.camera.scale !== this.drawnScale;
    this.drawnScale = pen.camera.scale;
    const { hidden } = useViewOptions.getState();
    this.scenery.paint(
      pen,
      [level, this.named, moving.join()],
      (still) => {
        drawLevel(
          still,
          level,
          shapes.filter((shape) => !moving.includes(shape.id) || !isDrawnAsThing(shape)),
        );
        drawNamed(still, shapes, this.named);
      },
      isZooming,
    );
    const ghostTag = frame && ghostFrame && drawGhost(pen, ghostFrame, frame, watched);
    if (frame)
      drawFrame(
        pen,
        { ...frame, agents: drawnIn(frame) },
        {
          shapes,
          watched,
          trails: trails.byAgent,
          working: inspection?.working,
          overlays: ALL_OVERLAYS.filter((overlay) => !hidden.includes(overlay)),
          tags: this.tags,
          ghostTag,
        },
      );
  }
}
