import type { Facts } from "../../schemas/program/facts.ts";
import type { Outcome } from "../../schemas/program/instructions.ts";
import type { ElementInfo } from "./elements.ts";

/** Is told what one agent does, in order. */
export interface Tracer {
  enter(element: ElementInfo): void;
  /** A state has no outcome. */
  exit(element: ElementInfo, outcome?: Outcome): void;
  take(transition: ElementInfo): void;
  /** At the start of the tick on which it arrives. */
  hear?(event: string): void;
  /** @internal Takes the facts that a program compiled for explaining reports. */
  facts?: Pick<Facts, "push">;
  /** @internal It wants only the facts that come at no cost, as a profiler does. */
  isHurried?: boolean;
}

/** Something that went wrong in a tick, which carried on. */
export interface Report {
  severity: "error" | "warning";
  agent: number;
  /** None if the game itself was the cause. */
  element: ElementInfo | undefined;
  message: string;
  /** What the game's code threw. */
  cause?: unknown;
}

const MOST_REMEMBERED = 1000;

/** Tells a new report from one that only repeats, perhaps with other numbers in it. No flood can hide a later one. */
export class Repeats {
  private readonly seen = new Set<string>();

  isNew(place: string, message: string): boolean {
    // Digits in a name, which stands in quotes, do make it another report.
    const key = place + message.replace(/("[^"]*")|\d+/g, "$1");
    if (this.seen.has(key)) return false;
    if (this.seen.size >= MOST_REMEMBERED) this.seen.delete(this.seen.values().next().value!);
    this.seen.add(key);
    return true;
  }

  clear(): void {
    this.seen.clear();
  }
}

export function consoleReporter(): (report: Report) => void {
  const repeats = new Repeats();
  return ({ agent, element, message }) => {
    const place = element ? `${element.behaviour}, at "${element.id}": ` : "";
    if (!repeats.isNew(place, message)) return;
    (globalThis as { console?: { warn(text: string): void } }).console?.warn(
      `Sortie agent ${agent}: ${place}${message}`,
    );
  };
}
