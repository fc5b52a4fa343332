import { useSyncExternalStore } from "react";
import type { ElementRef, Inspection } from "../../../simulator/stage/frame.ts";

// What the watched agent is doing. Each graph element subscribes alone, so a tick redraws only what changed.

export interface LiveElement {
  active: boolean;
  /** How long it has been active, to a tenth of a second. */
  seconds: number;
  /** From 0 to 1, on a node that is timed. */
  progress?: number;
  /** How a node last ended, or that a transition was taken. */
  outcome?: Inspection["recent"][number]["outcome"];
  /** The tick of `outcome`. */
  tick?: number;
  /** `outcome` lies within the last second of simulated time. */
  fresh: boolean;
}

const IDLE: LiveElement = { active: false, seconds: 0, fresh: false };
const NO_VARIABLES: Inspection["variables"] = [];
const FRESH_TICKS = 60;
/** Numbers that change faster than this cannot be read. */
const TICKS_BETWEEN_READINGS = 6;

let elements = new Map<string, LiveElement>();
let variables = NO_VARIABLES;
let variablesTick = 0;
let watched: Pick<Inspection, "agent" | "behaviour"> | undefined;
const listeners = new Set<() => void>();

const keyOf = ({ behaviour, id }: ElementRef) => `${behaviour}/${id}`;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function isSame(a: LiveElement, b: LiveElement): boolean {
  return (
    a.active === b.active &&
    a.seconds === b.seconds &&
    a.progress === b.progress &&
    a.outcome === b.outcome &&
    a.tick === b.tick &&
    a.fresh === b.fresh
  );
}

function elementsOf(inspection: Inspection | undefined, now: number): Map<string, LiveElement> {
  const next = new Map<string, LiveElement>();
  for (const { outcome, tick, ...ref } of inspection?.recent ?? []) {
    next.set(keyOf(ref), { ...IDLE, outcome, tick, fresh: now - tick < FRESH_TICKS });
  }
  for (const { seconds, progress, ...ref } of inspection?.active ?? []) {
    next.set(keyOf(ref), {
      ...(next.get(keyOf(ref)) ?? IDLE),
      active: true,
      seconds: Math.floor(seconds * 10 + 1e-6) / 10,
      progress: progress === undefined ? undefined : Math.round(progress * 50) / 50,
    });
  }
  for (const [key, element] of next) {
    const before = elements.get(key);
    if (before && isSame(before, element)) next.set(key, before);
  }
  return next;
}

export function publishInspection(inspection: Inspection | undefined, tick: number, playing: boolean): void {
  elements = elementsOf(inspection, tick);
  const isOther = inspection?.agent !== watched?.agent || inspection?.behaviour !== watched?.behaviour;
  if (isOther) watched = inspection && { agent: inspection.agent, behaviour: inspection.behaviour };
  if (isOther || !playing || Math.abs(tick - variablesTick) >= TICKS_BETWEEN_READINGS) {
    variables = inspection?.variables ?? NO_VARIABLES;
    variablesTick = tick;
  }
  for (const listener of listeners) listener();
}

export function useLiveElement(behaviour: string, id: string): LiveElement {
  const key = keyOf({ behaviour, id });
  return useSyncExternalStore(subscribe, () => elements.get(key) ?? IDLE);
}

/** The watched agent's variables and senses. Empty while nothing runs. */
export function useLiveVariables(): Inspection["variables"] {
  return useSyncExternalStore(subscribe, () => variables);
}

/** Whose variables those are. */
export function useLiveAgent(): Pick<Inspection, "agent" | "behaviour"> | undefined {
  return useSyncExternalStore(subscribe, () => watched);
}
