// What a world operation is given. Each program has one, which is reused.
import { NOWHERE } from "../../../schemas/program/instructions.ts";
import type { Agent } from "../../agents/agent.ts";
import type { Runner } from "../../agents/runner.ts";
import type { Position3 } from "../../agents/world-adapter.ts";
import type { Spot } from "../world/knowledge.ts";
import type { Scene } from "./scene.ts";

const MOST_NUMBERS = 12;

export class Call {
  readonly args = new Float64Array(MOST_NUMBERS);
  /** They start as 0. */
  readonly results = new Float64Array(MOST_NUMBERS);
  /** The latest that an operation made, for `listed`. */
  readonly list: number[] = [];
  /** The points that teammates have taken, and how near counts as taken. */
  readonly taken: Readonly<Spot>[] = [];
  apart = 0.5;
  scene!: Scene;
  private readonly places: Position3[] = [0, 1].map(() => ({ x: 0.5, y: 0.5, z: 0.5 }));

  constructor(readonly run: Runner) {}

  get agent(): Agent {
    return this.run.services.ownWorld?.observed ?? this.run.agent;
  }

  number(at: number): number {
    return this.args[at]!;
  }

  text(at: number): string {
    return this.run.services.texts.textOf(this.args[at]!);
  }

  /** The three arguments from `at`. A call can have two places at once, which `which` tells apart. */
  place(at: number, which = 0): Position3 {
    const place = this.places[which]!;
    place.x = this.args[at]!;
    place.y = this.args[at + 1]!;
    place.z = this.args[at + 2]!;
    return place;
  }

  give(result: number, at = 0): void {
    this.results[at] = result;
  }

  /** No place is where a gone entity is, so that nodes fail rather than go there. */
  givePlace(at: number, place: Readonly<Spot> | null | undefined): void {
    this.results[at] = place ? place.x : NOWHERE;
    this.results[at + 1] = place ? place.y : NOWHERE;
    this.results[at + 2] = place ? (place.z ?? 0) : NOWHERE;
  }
}

export type Operations<Name extends string> = Record<Name, (call: Call) => void>;
