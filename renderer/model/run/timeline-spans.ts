// Fits a lane's spans to the pixels that there are, so that every one shows and every label can be read.
import type { Span as RunSpan } from "../../../debugger/index.ts";

/** In pixels, at the timeline's font size. */
const LETTER = 5.9;
const PADDING = 9;
/** A label that is cut off here still tells what it is. */
const LEAST_FOR_A_CUT_LABEL = 56;
/** This many spans in a row that are too short for their labels become one band. */
const LEAST_IN_A_BAND = 3;

/** Ticks across, and the pixels that they take. */
export interface Scale {
  from: number;
  to: number;
  pixels: number;
}

export interface Stretch {
  from: number;
  to: number;
  colour: number;
}

export interface Span extends Stretch {
  label: string;
  isLabelShown: boolean;
  /** Of a band: the short spans that it stands for. Its label names them, the longest first. */
  parts?: Stretch[];
}

function bandOf(spans: readonly Span[], ticksInPixel: number): Omit<Span, "isLabelShown"> {
  const totals = new Map<string, { label: string; colour: number; ticks: number }>();
  const lastByColour = new Map<number, Stretch>();
  const parts: Stretch[] = [];
  for (const { from, to, colour, label } of spans) {
    totals.set(label, { label, colour, ticks: (totals.get(label)?.ticks ?? 0) + to - from });
    const last = lastByColour.get(colour);
    if (last && from - last.to < ticksInPixel) last.to = to;
    else {
      const part = { from, to, colour };
      parts.push(part);
      lastByColour.set(colour, part);
    }
  }
  const longest = [...totals.values()].sort((a, b) => b.ticks - a.ticks);
  const [from, to] = [spans[0]?.from ?? 0, spans.at(-1)?.to ?? 0];
  return { from, to, colour: longest[0]?.colour ?? 0, label: longest.map(({ label }) => label).join(" · "), parts };
}

/** Those in view. The last lasts until `end`. */
export function spansIn(spans: readonly RunSpan[], end: number, view: Scale): Span[] {
  const ticksInPixel = (view.to - view.from) / view.pixels;
  function fitted(span: Omit<Span, "isLabelShown">): Span {
    const width = (Math.min(span.to, view.to) - Math.max(span.from, view.from)) / ticksInPixel;
    return { ...span, isLabelShown: width >= Math.min(LEAST_FOR_A_CUT_LABEL, span.label.length * LETTER + PADDING) };
  }
  const groups: Span[][] = [];
  for (const [index, { tick, active }] of spans.entries()) {
    const until = spans[index + 1]?.tick ?? end;
    if (until < view.from || tick > view.to || !active[0]) continue;
    const label = active.map(({ name }) => name).join(" + ");
    const span = fitted({ from: tick, to: until, colour: active[0].colour, label });
    const group = groups.at(-1);
    const last = group?.at(-1);
    const isNear = last && (tick - last.to) / ticksInPixel < LEAST_FOR_A_CUT_LABEL / 2;
    if (group && isNear && !last.isLabelShown && !span.isLabelShown) group.push(span);
    else groups.push([span]);
  }
  return groups.flatMap((group) => (group.length < LEAST_IN_A_BAND ? group : fitted(bandOf(group, ticksInPixel))));
}
