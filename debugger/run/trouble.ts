import type { TroubleKind } from "../../schemas/formats/trouble-kinds.ts";
import type { Simulation } from "../../simulator/game/simulation.ts";
import { type Alarm, keyOfAlarm } from "../../simulator/trouble/alarm.ts";
import { TroubleSpotter } from "../../simulator/trouble/simulation-spotter.ts";
import type { Timeline } from "./timeline.ts";

/** These say what is wrong with the files, not what happened, so an edit that mends one takes it away. */
const OF_THE_FILES: readonly TroubleKind[] = ["unsent", "unheard", "unreachable", "flipped", "endless"];

const isSame = (a: Alarm, b: Alarm) => a.agent === b.agent && keyOfAlarm(a) === keyOfAlarm(b);

/** Keeps a spotter at the end of a timeline, through rewinds and edits, and marks there what it finds. */
export class TroubleRecorder {
  private spotter: TroubleSpotter | undefined;

  constructor(private readonly timeline: Timeline) {}

  /** False once it has had to start afresh in mid-run. */
  get hasSeenAll(): boolean {
    return this.spotter?.isFromStart ?? false;
  }

  /** Call whenever the run has jumped or been changed. Looking at the past loses nothing; changing it starts afresh. */
  arrived(simulation: Simulation): void {
    const { spotter, timeline } = this;
    if (simulation.tick !== timeline.end) return;
    if (spotter?.tick === simulation.tick && spotter.simulation.project === simulation.project)
      spotter.follow(simulation);
    else this.restart(simulation);
    this.record();
  }

  /** Call after each tick, before the timeline's end moves. */
  stepped(simulation: Simulation): void {
    if (simulation.tick > this.timeline.end) this.spotter?.stepped();
    else this.arrived(simulation);
    this.record();
  }

  private restart(simulation: Simulation): void {
    const { troubles } = this.timeline;
    const isEdited = this.spotter && this.spotter.simulation.project !== simulation.project;
    this.spotter = new TroubleSpotter(simulation);
    const { alarms } = this.spotter;
    const stillStands = (old: Alarm) =>
      !OF_THE_FILES.includes(old.kind) || alarms.some((alarm) => isSame(alarm, old) && alarm.text === old.text);
    if (isEdited) troubles.splice(0, troubles.length, ...troubles.filter(stillStands));
  }

  private record(): void {
    const { timeline } = this;
    for (const alarm of this.spotter?.alarms.splice(0) ?? [])
      if (!timeline.troubles.some((old) => isSame(old, alarm))) timeline.addTrouble(alarm);
  }
}
