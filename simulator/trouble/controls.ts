import { getOwn, isRecord } from "../../common/records.ts";
import type { Node } from "../../compiler/core/elements.ts";
import type { Fact } from "../../compiler/core/facts.ts";
import { isInside } from "./subject.ts";
import { named } from "./words.ts";

type Controls = Readonly<Record<string, unknown>>;

/** A node that is still running set a control, and in the same tick another set it to something else. */
export interface Override {
  loser: Node;
  winner: Node;
  control: string;
}

/** Where a control's field is not what a designer calls it. */
const CONTROL_NAMES = { thrustX: "thrust", thrustY: "thrust", vx: "velocity", vy: "velocity", gas: "gas pedal" };

export function overrideInWords({ loser, winner, control }: Override): string {
  return `${named(winner)} set the ${control} after ${named(loser)}`;
}

/** Tells which node set which control in one tick, by looking at the body each time that a node starts or answers. */
export class ControlWatch {
  readonly overrides: Override[] = [];
  private readonly ticking: Node[] = [];
  private readonly setters = new Map<string, Node>();
  private seen: Record<string, unknown> | undefined;

  constructor(private readonly body: unknown) {}

  take(fact: Fact): void {
    if (fact.kind !== "ticking" && fact.kind !== "answered") return;
    const node = fact.element as Node;
    if (!node.rule.callsGame && !node.rule.asksWorld) return;
    if (isRecord(this.body) && isRecord(this.body.controls)) this.compare(this.body.controls);
    if (fact.kind === "ticking") return void this.ticking.push(node);
    this.ticking.pop();
    if (fact.status === "running") return;
    // One that has finished hands its controls on.
    for (const [control, setter] of this.setters) if (setter === node) this.setters.delete(control);
  }

  private compare(controls: Controls): void {
    this.seen ??= { ...controls };
    const { seen } = this;
    const winner = this.ticking.at(-1);
    for (const field in controls) {
      if (Object.is(controls[field], seen[field])) continue;
      seen[field] = controls[field];
      // A drone is meant to look where it fires.
      if (!winner || (field === "aim" && controls.fire)) continue;
      const control = getOwn<string>(CONTROL_NAMES, field) ?? field;
      const loser = this.setters.get(control);
      this.setters.set(control, winner);
      if (loser && loser !== winner && !isInside(winner, loser) && !isInside(loser, winner))
        this.overrides.push({ loser, winner, control });
    }
  }
}
