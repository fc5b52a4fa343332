import { type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import { getOwn } from "../../../../common/records.ts";
import type { ParamSpecs } from "../../../../schemas/catalogue/specs.ts";
import { newGesture } from "../../../model/document/index.ts";
import type { ParamEditor } from "./param-editor.ts";
import "./phase-bar.css";

const PHASES = ["windUp", "active", "recovery"] as const;
/** The bar is this much longer than the attack, to leave room for dragging it out. */
const HEADROOM = 1.2;

const SECONDS = { suffix: "", unit: "s", finest: 0.01, keyStep: 0.05, shortestBar: 0.5 };
const FRAMES = { suffix: "Frames", unit: "frames", finest: 1, keyStep: 1, shortestBar: 20 };

interface Drag {
  gesture: string;
  startX: number;
  startLength: number;
  /** The bar keeps its scale during a drag, or the handle would slip from under the pointer. */
  span: number;
}

/** When it hurts, in words. Frames count from 1, as animators' do. */
function activeInWords([windUp = 0, active = 0, recovery = 0]: number[], isFrames: boolean): string {
  const round = (value: number) => Number(value.toFixed(2));
  const whole = round(windUp + active + recovery);
  if (!isFrames) return `It hurts from ${windUp} s to ${round(windUp + active)} s, of ${whole} s.`;
  const frames = active > 1 ? `frames ${windUp + 1} to ${windUp + active}` : `frame ${windUp + 1}`;
  // With no active frames it still strikes once.
  return `It hurts on ${frames}, of ${Math.max(whole, windUp + 1)}.`;
}

/** An Attack's wind-up, active phase and recovery, side by side. Dragging the end of one changes its length. */
export function PhaseBar({ editor, specs }: { editor: ParamEditor; specs: ParamSpecs }) {
  const { params } = editor.node;
  const measure = params?.timing === "frames" ? FRAMES : SECONDS;
  const [drag, setDrag] = useState<Drag>();
  const track = useRef<HTMLDivElement>(null);
  const keyGesture = useRef("");
  const phases = PHASES.map((phase) => {
    const name = phase + measure.suffix;
    const { label = name, default: usual } = specs[name] ?? {};
    const given = getOwn(params, name) ?? usual;
    const isPlain = typeof given === "number";
    return { phase, name, label, isPlain, length: Math.max(0, isPlain ? given : Number(usual)) };
  });
  const lengths = phases.map(({ length }) => length);
  const span = drag?.span ?? Math.max(measure.shortestBar, HEADROOM * lengths.reduce((sum, each) => sum + each));
  const percentOf = (length: number) => `${(100 * length) / span}%`;

  function resize({ name, label }: (typeof phases)[number], length: number, gesture: string): void {
    const snapped = Number((Math.round(Math.max(0, length) / measure.finest) * measure.finest).toFixed(2));
    editor.set(`Set ${label}`, [name], snapped, gesture);
  }

  function handleOf(phase: (typeof phases)[number], end: number) {
    const press = (event: KeyboardEvent) => {
      const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!steps) return;
      resize(phase, phase.length + steps * measure.keyStep, keyGesture.current);
      // Otherwise the graph would take these keys, and move the node.
      event.preventDefault();
      event.stopPropagation();
    };
    const move = ({ clientX }: PointerEvent) => {
      if (!drag || !track.current) return;
      const moved = ((clientX - drag.startX) / track.current.clientWidth) * drag.span;
      const room = drag.span - (end - phase.length);
      resize(phase, Math.min(room, drag.startLength + moved), drag.gesture);
    };
    return (
      <div
        key={phase.name}
        className="phase-handle"
        role="slider"
        tabIndex={0}
        aria-label={`End of ${phase.label.toLowerCase()}`}
        aria-valuemin={0}
        aria-valuenow={phase.length}
        aria-valuetext={`${phase.length} ${measure.unit}`}
        data-phase={phase.phase}
        style={{ left: percentOf(Math.min(end, span)) }}
        onFocus={() => {
          keyGesture.current = newGesture();
        }}
        onKeyDown={press}
        onPointerDown={({ currentTarget, pointerId, clientX }) => {
          currentTarget.setPointerCapture(pointerId);
          setDrag({ gesture: newGesture(), startX: clientX, startLength: phase.length, span });
        }}
        onPointerMove={move}
        onLostPointerCapture={() => setDrag(undefined)}
      />
    );
  }

  return (
    <fieldset className="phase-bar" aria-label="Phases">
      <div className="phase-track" ref={track}>
        <div className="phase-spans">
          {phases.map(({ phase, label, length, isPlain }) => (
            <span key={phase} data-phase={phase} title={label} style={{ width: percentOf(length) }}>
              {length / span > 0.22 && (isPlain ? label : `${label} ƒ`)}
            </span>
          ))}
        </div>
        {phases.map(
          (phase, at) =>
            phase.isPlain &&
            handleOf(
              phase,
              lengths.slice(0, at + 1).reduce((sum, each) => sum + each),
            ),
        )}
      </div>
      <p className="message">
        {phases.every(({ isPlain }) => isPlain)
          ? activeInWords(lengths, measure === FRAMES)
          : "A phase that is an expression is worked out as the attack starts, and is not drawn to scale."}
      </p>
    </fieldset>
  );
}
