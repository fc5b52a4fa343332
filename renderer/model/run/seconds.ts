import { TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";

export const secondsAt = (tick: number): string => `${(Math.floor((tick * 10) / TICKS_PER_SECOND) / 10).toFixed(1)} s`;

/** No two ticks read the same. */
export const exactSecondsAt = (tick: number): string => `${(tick / TICKS_PER_SECOND).toFixed(2)} s`;
