import type { AgentView } from "../../../simulator/stage/frame.ts";
import { type RunView, send, useRun } from "../../model/run/viewer.ts";
import { toWorld } from "../../model/world/canvas/camera.ts";
import { distance } from "../../model/world/canvas/geometry.ts";
import { LayerCache } from "../../model/world/canvas/layer-cache.ts";
import type { Pen } from "../../model/world/canvas/pen.ts";
import { DRAG_PIXELS, Viewport } from "../../model/world/canvas/viewport.ts";
import { agentAt, drawFrame, isDrawnAsThing } from "../../model/world/draw-frame.ts";
import { drawGhost } from "../../model/world/draw-ghost.ts";
import { drawLevel } from "../../model/world/draw-level.ts";
import { drawNamed, type Named } from "../../model/world/named.ts";
import { boundsOf, shapesOf } from "../../model/world/objects/shapes.ts";
import { useViewOptions } from "./view-options.ts";

const PADDING = 6;
/** Following starts close enough for a body's radius to be this many pixels. */
const FOLLOWED_PIXELS = 9;

const watchedIn = ({ frame, watched }: RunView) => frame?.agents.find((agent) => agent.id === watched);

/** The picture of the run. It follows the stores itself, so a frame costs React nothing. */
export class Stage {
  readonly viewport = new Viewport();
  private readonly scenery = new LayerCache();
  private named: readonly Named[] = [];
  private fittedTo = "";

  constructor(private readonly onPick: (agent: AgentView) => void) {
    const { viewport } = this;
    viewport.draw = (pen) => this.draw(pen);
    viewport.pansWith = (event) => !this.agentUnder(event);
    viewport.onPan = () => useViewOptions.setState({ follows: false });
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
      useViewOptions.setState({ follows: false });
      const to = toWorld(viewport.camera, viewport.pixelOf(event));
      send({ type: "intervene", action: { type: "move", agent: id, to } });
    }
    this.onPick(agent);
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
    const stops = [useRun, useViewOptions].map((store) => store.subscribe(() => this.refresh()));
    this.refresh();
    return () => {
      for (const stop of stops) stop();
    };
  }

  highlight(named: readonly Named[]): void {
    this.named = named;
    this.viewport.invalidate();
  }

  fit(): void {
    const { level } = useRun.getState();
    useViewOptions.setState({ follows: false });
    if (level) this.viewport.fit(boundsOf(level), PADDING);
  }

  follow(): void {
    const { camera } = this.viewport;
    const agent = watchedIn(useRun.getState());
    if (agent)
      this.viewport.moveTo({ ...camera, scale: Math.max(camera.scale, FOLLOWED_PIXELS / (agent.radius || 1)) });
    useViewOptions.setState({ follows: true });
  }

  private refresh(): void {
    const run = useRun.getState();
    const extent = JSON.stringify([run.levelName, run.level?.bounds]);
    if (extent !== this.fittedTo) {
      this.fittedTo = extent;
      this.fit();
    }
    const agent = useViewOptions.getState().follows ? watchedIn(run) : undefined;
    if (agent) this.viewport.moveTo({ ...this.viewport.camera, centre: [agent.x, agent.y] });
    this.viewport.invalidate();
  }

  private draw(pen: Pen): void {
    const { level, frame, ghostFrame, watched, trails, inspection } = useRun.getState();
    if (!level) {
      pen.clear();
      return;
    }
    const shapes = shapesOf(level);
    const moving = frame?.things.map((thing) => thing.id) ?? [];
    this.scenery.paint(pen, [level, this.named, moving.join()], (still) => {
      drawLevel(
        still,
        level,
        shapes.filter((shape) => !moving.includes(shape.id) || !isDrawnAsThing(shape)),
      );
      drawNamed(still, shapes, this.named);
    });
    if (frame && ghostFrame) drawGhost(pen, ghostFrame, frame, watched);
    if (frame)
      drawFrame(pen, frame, {
        shapes,
        watched,
        trails: trails.byAgent,
        working: inspection?.working,
        overlays: useViewOptions.getState().overlays,
      });
  }
}
