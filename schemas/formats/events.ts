import type { Point, ValueType } from "./values.ts";

/** What an event carries beside its name. One that is not given is empty. */
export const EVENT_DATA = {
  sender: "entity",
  subject: "entity",
  amount: "number",
  place: "point",
  text: "text",
} as const satisfies Record<string, ValueType>;

export const EVENT_FIELDS = { name: "text", ...EVENT_DATA } as const;
export type EventField = keyof typeof EVENT_FIELDS;

/** What a Send or Cue node fills in. */
export interface CueData {
  readonly subject: number | null;
  readonly amount: number;
  readonly place: Readonly<Point | [x: number, y: number, z: number]>;
  readonly text: string;
}

/** How a game sends an event. */
export interface EventData extends Partial<CueData> {
  sender?: number | null;
  /** Seconds. */
  delay?: number;
}
