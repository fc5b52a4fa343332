import { type ElementRef, type Inspection, type LogEntry, TICKS_PER_SECOND } from "../../schemas/formats/debugging.ts";
import type { Outcome } from "../../schemas/program/instructions.ts";
import type { Agent } from "../agents/agent.ts";
import type { ElementInfo } from "../agents/elements.ts";
import type { Report, Tracer } from "../agents/observing.ts";
import { Repeats } from "../agents/observing.ts";

const MOST_LOG_ENTRIES = 500;
const CUE_TICKS = 1.5 * TICKS_PER_SECOND;

/** What the journal keeps of one agent, so that a restored run shows the same times. */
export interface Notes {
  /** By element index. */
  enteredAt: number[];
  cue?: { name: string; tick: number };
}

/** Is told what every agent does. */
export interface Listener<Actor> {
  enter?(actor: Actor, element: ElementInfo): void;
  exit?(actor: Actor, element: ElementInfo, outcome: Outcome | undefined): void;
  take?(actor: Actor, transition: ElementInfo): void;
  hear?(actor: Actor, event: string): void;
}

export function refTo({ behaviour, id }: ElementInfo): ElementRef {
  return { behaviour, id };
}

/** What is noted for people to look at. Nothing in a run depends on it. Only the watched agent is traced in detail. */
export class Journal<Actor> {
  notes = new Map<string, Notes>();
  listener: Listener<Actor> | undefined;
  private watchedName: string | undefined;
  private readonly recent = new Map<number, Inspection["recent"][number]>();
  private readonly reported = new Repeats();
  private entries: LogEntry[] = [];

  constructor(private readonly now: () => number) {}

  get watched(): string | undefined {
    return this.watchedName;
  }

  watch(name: string | undefined): void {
    if (name !== this.watchedName) this.recent.clear();
    this.watchedName = name;
  }

  /** For when time jumps. */
  forgetRecent(): void {
    this.recent.clear();
    this.reported.clear();
  }

  /** `visited` gathers the ids of the states that it enters, in the order of first visits. */
  trace(actor: Actor & { visited?: string[] }, name: string): Tracer {
    const { enteredAt } = this.notesOf(name);
    const visited = new Set(actor.visited);
    let taken: ElementInfo | undefined;
    const ended = (element: ElementInfo, outcome: Outcome | "taken") => {
      if (name === this.watchedName) this.recent.set(element.index, { ...refTo(element), tick: this.now(), outcome });
    };
    return {
      enter: (element) => {
        enteredAt[element.index] = this.now();
        this.listener?.enter?.(actor, element);
        if (element.kind !== "state") return;
        if (!visited.has(element.id)) actor.visited?.push(element.id);
        visited.add(element.id);
        if (name !== this.watchedName) return;
        this.write(name, "transition", element.name, taken ?? element, taken?.name);
        taken = undefined;
      },
      hear: (event) => this.listener?.hear?.(actor, event),
      exit: (element, outcome) => {
        this.listener?.exit?.(actor, element, outcome);
        if (outcome) ended(element, outcome);
      },
      take: (transition) => {
        taken = name === this.watchedName ? transition : undefined;
        ended(transition, "taken");
        this.listener?.take?.(actor, transition);
      },
    };
  }

  cue(name: string, cue: string): void {
    if (this.freshCue(name) !== cue) this.write(name, "cue", cue);
    this.notesOf(name).cue = { name: cue, tick: this.now() };
  }

  freshCue(name: string, ticks = CUE_TICKS): string | undefined {
    const { cue } = this.notesOf(name);
    return cue && this.now() - cue.tick < ticks ? cue.name : undefined;
  }

  /** A fault that recurs on every tick is written once. */
  report(name: string, { severity, element, message }: Report): void {
    if (!this.reported.isNew(`${name} ${element?.index} `, message)) return;
    this.write(name, severity, message, element);
  }

  write(agent: string, kind: LogEntry["kind"], text: string, element?: ElementInfo, by?: string): void {
    if (this.entries.length >= MOST_LOG_ENTRIES) {
      // Faults outlast the chatter.
      const oldest = this.entries.findIndex((entry) => entry.kind !== "error" && entry.kind !== "warning");
      this.entries.splice(Math.max(0, oldest), 1);
    }
    this.entries.push({ tick: this.now(), agent, kind, text, by, element: element && refTo(element) });
  }

  drain(): LogEntry[] {
    const { entries } = this;
    this.entries = [];
    return entries;
  }

  activity(name: string, agent: Agent | undefined): Pick<Inspection, "active" | "recent"> {
    const { enteredAt } = this.notesOf(name);
    const active = (agent?.active() ?? []).map(({ element, progress }) => {
      return {
        ...refTo(element),
        seconds: (this.now() - (enteredAt[element.index] ?? 0)) / TICKS_PER_SECOND,
        progress,
      };
    });
    return { active, recent: [...this.recent.values()] };
  }

  /** An edit renumbers elements. This takes out when those active in `agent` were entered, and `recallEntries` puts it back. */
  forgetEntries(name: string, agent: Agent | undefined): Map<string, number> {
    const notes = this.notesOf(name);
    const entries = (agent?.active() ?? []).map(
      ({ element }) => [JSON.stringify(refTo(element)), notes.enteredAt[element.index] ?? 0] as const,
    );
    notes.enteredAt = [];
    return new Map(entries);
  }

  recallEntries(name: string, agent: Agent, entries: ReadonlyMap<string, number>): void {
    const { enteredAt } = this.notesOf(name);
    for (const { element } of agent.active())
      enteredAt[element.index] = entries.get(JSON.stringify(refTo(element))) ?? this.now();
  }

  private notesOf(name: string): Notes {
    if (!this.notes.has(name)) this.notes.set(name, { enteredAt: [] });
    return this.notes.get(name)!;
  }
}
