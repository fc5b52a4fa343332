import type { LogEntry } from "../../../simulator/stage/frame.ts";
import { MOST_LOG_ENTRIES, type NumberedEntry, type Seen } from "./protocol.ts";

/** The latest entries of a run, numbered so that a viewer is sent each once. */
export class RunLog {
  /** Rises when entries are taken back, and viewers must start again. */
  edition = 0;
  logged = 0;
  private entries: NumberedEntry[] = [];

  add(entries: readonly LogEntry[]): void {
    for (const entry of entries) this.entries.push({ ...entry, number: ++this.logged });
    this.entries.splice(0, this.entries.length - MOST_LOG_ENTRIES);
  }

  forgetFrom(tick: number): void {
    this.edition++;
    this.entries = this.entries.filter((entry) => entry.tick < tick);
  }

  since(seen: Seen | undefined): NumberedEntry[] {
    const last = seen?.edition === this.edition ? seen.logged : 0;
    return this.entries.filter((entry) => entry.number > last);
  }
}
