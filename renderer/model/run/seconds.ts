import { TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";

export { secondsInWords as secondsAt } from "../../../simulator/stage/frame.ts";

/** No two ticks read the same. */
export const exactSecondsAt = (tick: number): string => `${(tick / TICKS_PER_SECOND).toFixed(2)} s`;
