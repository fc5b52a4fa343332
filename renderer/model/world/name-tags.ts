import { clamp } from "../../../runtime/maths.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { toScreen } from "./canvas/camera.ts";
import type { LabelSpace } from "./canvas/label-space.ts";
import { INK } from "./canvas/palette.ts";
import { fontOf, type Pen } from "./canvas/pen.ts";

/** Words on a plate, which a line ties to what they are about. */
export interface Tag {
  /** The same from frame to frame. */
  key: string;
  at: Point;
  /** Of what it is about, in pixels. */
  radius: number;
  words: { text: string; colour: string }[];
  plate?: string;
  outline?: string;
}

const HALF_HEIGHT = 10;
const PADDING = 8;
const WORD_GAP = 6;
/** Between two plates. */
const MARGIN = 1;
/** A tag that was pushed aside looks for a nearer seat this often. */
const TICKS_IN_SEAT = 90;

/** Draws tags clear of bodies and of each other, and remembers where each one sat. */
export class NameTags {
  private seats = new Map<string, { index: number; since: number }>();

  /** A tag that finds no room is left out, so `tags` come by importance. */
  draw(pen: Pen, space: LabelSpace, tags: readonly Tag[], tick: number): void {
    const before = this.seats;
    this.seats = new Map();
    pen.onScreen((context) => {
      context.font = fontOf(11);
      context.textAlign = "left";
      context.textBaseline = "middle";
      context.lineWidth = 1;
      const placed = tags.flatMap((tag) => {
        const widths = tag.words.map(({ text }) => context.measureText(text).width + WORD_GAP);
        const half = (widths.reduce((sum, width) => sum + width, 0) - WORD_GAP) / 2 + PADDING;
        const from = toScreen(pen.camera, tag.at);
        const last = before.get(tag.key);
        const kept = last && Math.abs(tick - last.since) < TICKS_IN_SEAT ? last : undefined;
        const seat = space.claimAround(from, tag.radius, [half + MARGIN, HALF_HEIGHT + MARGIN], kept?.index);
        if (!seat) return [];
        this.seats.set(tag.key, kept?.index === seat.index ? kept : { index: seat.index, since: tick });
        return { tag, widths, half, from, at: seat.at.map(Math.round) as Point };
      });
      // All lines first, so that none crosses a plate.
      for (const { tag, half, from, at } of placed) drawLeader(context, from, tag.radius, at, half);
      for (const { tag, widths, half, at } of placed) drawPlate(context, tag, widths, at, half);
    });
  }
}

function drawLeader(context: CanvasRenderingContext2D, from: Point, radius: number, at: Point, half: number): void {
  const reach = Math.max(0, half - HALF_HEIGHT);
  const to: Point = [clamp(from[0], at[0] - reach, at[0] + reach), at[1]];
  const share = radius / Math.hypot(to[0] - from[0], to[1] - from[1]);
  context.strokeStyle = "#ffffff70";
  context.beginPath();
  context.moveTo(from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share);
  context.lineTo(...to);
  context.stroke();
}

function drawPlate(context: CanvasRenderingContext2D, tag: Tag, widths: number[], [x, y]: Point, half: number): void {
  context.fillStyle = tag.plate ?? INK.dark;
  context.strokeStyle = tag.outline ?? "#ffffff26";
  context.beginPath();
  context.roundRect(
    Math.round(x - half) + 0.5,
    y - HALF_HEIGHT + 0.5,
    Math.round(2 * half),
    2 * HALF_HEIGHT - 1,
    HALF_HEIGHT,
  );
  context.fill();
  context.stroke();
  let left = x - half + PADDING + 0.5;
  for (const [at, { text, colour }] of tag.words.entries()) {
    context.fillStyle = colour;
    context.fillText(text, left, y + 0.5);
    left += widths[at] ?? 0;
  }
}
