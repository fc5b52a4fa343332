import type { PointerEvent as ReactPointerEvent } from "react";
import { create } from "zustand";
import type { Point } from "../../../../schemas/formats/values.ts";
import { newGesture, select, useDocuments } from "../../../model/document/index.ts";
import { roundStep, toWorld } from "../../../model/world/canvas/camera.ts";
import { boxAround, centreOf, distance, isInBox, snapTo } from "../../../model/world/canvas/geometry.ts";
import { INK } from "../../../model/world/canvas/palette.ts";
import type { Pen } from "../../../model/world/canvas/pen.ts";
import { DRAG_PIXELS, Viewport } from "../../../model/world/canvas/viewport.ts";
import { drawEmphasis } from "../../../model/world/draw-level.ts";
import { drawGrid, drawRulers, RULER_PIXELS } from "./guides.ts";
import { selectTool } from "./select-tool.ts";
import { selectedIn } from "./selection.ts";
import type { Drag, Pointer, Subject, Tool } from "./types.ts";

type Mouse = Pick<MouseEvent, "clientX" | "clientY" | "shiftKey" | "altKey">;

/** A canvas for editing one document with tools. The level canvas and the formation editor are each one. */
export class Board {
  readonly viewport = new Viewport();
  readonly tools: readonly [Tool, ...Tool[]];
  readonly useView;
  isSpaceHeld = false;

  private mouse: Mouse | undefined;
  private press: { drag: Drag | undefined; pixel: Point; moved: boolean } | undefined;

  constructor(
    readonly subject: Subject,
    tools: readonly Tool[],
  ) {
    this.tools = [selectTool(subject), ...tools];
    this.useView = create(() => ({ tool: this.tools[0], snaps: true, hint: "", cursor: "default", position: "" }));
    this.viewport.draw = (pen) => this.draw(pen);
    this.viewport.pansWith = () => this.isSpaceHeld;
    this.viewport.onTap = (event) => {
      if (event.button === 2 && !this.tool.rightClick?.(this.pointerOf(event))) this.tool.finish?.();
      this.refresh();
    };
    this.fit();
  }

  get tool(): Tool {
    return this.useView.getState().tool;
  }

  setTool(tool: Tool): void {
    this.tool.finish?.();
    this.useView.setState({ tool });
    this.refresh();
  }

  /** Backs out of one thing: what is half drawn, then the tool, then the selection. */
  escape(): void {
    if (this.tool.cancel?.()) return;
    if (this.tool === this.tools[0]) select(this.subject.path, []);
    else this.setTool(this.tools[0]);
  }

  fit(): void {
    this.viewport.fit(this.subject.extent(), RULER_PIXELS + 14);
  }

  bringIntoView(id: string): void {
    const { camera } = this.viewport;
    const points = this.subject.items().find((item) => item.id === id)?.outline.points;
    const view = boxAround([toWorld(camera, [40, 40]), toWorld(camera, [camera.width - 20, camera.height - 20])]);
    if (!points || camera.width === 0 || points.some((point) => isInBox(point, view))) return;
    this.viewport.moveTo({ ...camera, centre: centreOf(boxAround(points)) });
  }

  refresh(): void {
    const { tool } = this;
    const pointer = this.mouse && this.pointerOf(this.mouse);
    this.useView.setState({
      hint: tool.hint(pointer),
      cursor: this.isSpaceHeld ? "grab" : (tool.cursor?.(pointer) ?? "crosshair"),
      position: pointer ? `${pointer.snapped.join(", ")} m` : "",
    });
    this.viewport.invalidate();
  }

  readonly pointerHandlers = {
    onPointerDown: (event: ReactPointerEvent) => {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const drag = this.tool.press(this.pointerOf(event), newGesture());
      this.press = { drag, pixel: this.viewport.pixelOf(event), moved: false };
      this.track(event);
    },
    onPointerMove: (event: ReactPointerEvent) => {
      const { press } = this;
      if (press) press.moved ||= distance(press.pixel, this.viewport.pixelOf(event)) >= DRAG_PIXELS;
      if (press?.moved) press.drag?.move?.(this.pointerOf(event));
      this.track(event);
    },
    onPointerUp: (event: ReactPointerEvent) => this.release(event),
    onPointerCancel: () => this.mouse && this.release(this.mouse),
    onPointerLeave: () => this.track(undefined),
  };

  private release(mouse: Mouse): void {
    const { press } = this;
    this.press = undefined;
    press?.drag?.end?.(this.pointerOf(mouse), press.moved);
    this.track(mouse);
  }

  private track(mouse: Mouse | undefined): void {
    this.mouse = mouse;
    this.refresh();
  }

  private pointerOf(mouse: Mouse): Pointer {
    const { camera } = this.viewport;
    const place = toWorld(camera, this.viewport.pixelOf(mouse));
    const free = mouse.altKey || !this.useView.getState().snaps;
    // Without the grid, a place keeps no more digits than the pointer can tell apart.
    const step = free ? roundStep(camera, 0.4) : this.subject.grid();
    const snap = (point: Point) => snapTo(point, step);
    return { place, snapped: snap(place), snap, px: 1 / camera.scale, shift: mouse.shiftKey, free };
  }

  private draw(pen: Pen): void {
    const { subject } = this;
    const pointer = this.mouse && this.pointerOf(this.mouse);
    const selected = new Set(selectedIn(subject.path));
    const problems = useDocuments.getState().problems.filter((problem) => problem.file === subject.path);
    subject.draw(pen, (under) => drawGrid(under, subject.grid()));
    for (const { id, outline } of subject.items()) {
      if (selected.has(id)) drawEmphasis(pen, outline, INK.selection);
      const own = problems.filter((problem) => problem.elementId === id);
      if (own.length === 0 || !outline.points[0]) continue;
      const isError = own.some((problem) => problem.severity === "error");
      const plate = isError ? INK.error : INK.warning;
      pen.label(isError ? "×" : "!", outline.points[0], { plate, colour: INK.dark, offset: [13, -13] });
    }
    this.tool.draw?.(pen, pointer);
    drawRulers(pen, pointer?.snapped);
  }
}

const boards = new Map<string, Board>();

/** A file keeps its camera and its tool while its tab is in the background. */
export function boardFor(path: string, make: () => Board): Board {
  const key = `${useDocuments.getState().folder}/${path}`;
  const board = boards.get(key) ?? make();
  boards.set(key, board);
  return board;
}
