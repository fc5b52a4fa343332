import type { CSSProperties } from "react";
import { TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";
import { exactSecondsAt } from "../../model/run/seconds.ts";
import type { Span, Stretch } from "../../model/run/timeline-spans.ts";
import { leftOf, shareOf, type View } from "./view.ts";

const TONES = ["blue", "green", "purple", "red", "teal", "orange", "yellow"];
const toneOf = (colour: number) => ({ "--tone": `var(--${TONES[colour % TONES.length]})` }) as CSSProperties;

/** A strip along the foot of a band, with each of its short spans in its own colour. */
function Parts({ parts, from, to }: { parts: readonly Stretch[]; from: number; to: number }) {
  const outlineOf = (colour: number) =>
    parts.map((part) => (part.colour === colour ? `M${part.from},0H${part.to}V1H${part.from}Z` : "")).join("");
  return (
    <svg viewBox={`${from} 0 ${to - from} 1`} preserveAspectRatio="none" aria-hidden>
      {[...new Set(parts.map(({ colour }) => colour))].map((colour) => (
        <path key={colour} d={outlineOf(colour)} style={toneOf(colour)} />
      ))}
    </svg>
  );
}

export function Spans({ spans, view }: { spans: readonly Span[]; view: View }) {
  return spans.map(({ from, to, colour, label, isLabelShown, parts }) => {
    const [start, end] = [Math.max(from, view.from), Math.min(to, view.to)];
    if (end < start) return null;
    const share = shareOf(view, end) - shareOf(view, start);
    const length = parts
      ? "Zoom in to tell them apart."
      : `${Number(((to - from) / TICKS_PER_SECOND).toFixed(2))} s long.`;
    return (
      <span
        key={from}
        className="timeline-span"
        data-band={!!parts}
        data-sliver={!parts && share < 0.006}
        style={{ ...leftOf(view, start), width: `${100 * share}%`, ...toneOf(colour) }}
        title={`${label}, ${exactSecondsAt(from)} to ${exactSecondsAt(to)}. ${length}`}
      >
        {isLabelShown && label}
        {parts && <Parts parts={parts} from={start} to={end} />}
      </span>
    );
  });
}
