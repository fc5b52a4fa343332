import { TICKS_PER_SECOND } from "../../../simulator/stage/frame.ts";

/** After a stall, or on a machine that cannot keep up, the run slows down rather than racing to catch up. */
const MOST_SECONDS_AT_ONCE = 0.1;

/** Turns the time that passes into ticks. */
export class Metronome {
  speed = 1;
  private ticksOwed = 0;

  run(seconds: number, isPlaying: () => boolean, step: () => void): void {
    this.ticksOwed += Math.min(seconds, MOST_SECONDS_AT_ONCE) * this.speed * TICKS_PER_SECOND;
    for (; this.ticksOwed >= 1 && isPlaying(); this.ticksOwed--) step();
    if (!isPlaying()) this.reset();
  }

  reset(): void {
    this.ticksOwed = 0;
  }
}
