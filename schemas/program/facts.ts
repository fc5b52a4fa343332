// What an agent did in a tick, as a flat list of numbers and texts: a fact's number, then its values, then the next fact.
// Facts from 0 up are those that the compiler numbered. These, below 0, are the runtime's own.

export type Facts = (number | string)[];

export const FACT = {
  /** element: it was active as the tick began. */
  wasActive: -1,
  /** element, the `b` of the TRACE */
  traced: -2,
  /** the event's name */
  heard: -3,
  /** element, a clause: what a supplied node said for itself. */
  said: -4,
  /** element, the error's message */
  threw: -5,
  /** variable */
  wrote: -6,
  /** A replay asked what the game never did, so the values of the next cause or standing are made up. */
  unrecorded: -7,
} as const;
