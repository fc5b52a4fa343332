import { create } from "zustand";
import type { Answer, Details, Question, Topic } from "./answers.ts";
import {
  MOST_LOG_ENTRIES,
  type NumberedEntry,
  type Order,
  type Pictures,
  type Port,
  type Reply,
  type Request,
  type Seen,
  type Setting,
  type Status,
  type Update,
} from "./protocol.ts";
import { Trails } from "./trails.ts";

export interface RunView extends Status, Setting, Pictures {
  /** False until the worker has first answered. */
  ready: boolean;
  log: readonly NumberedEntry[];
  trails: Trails;
  /** What is shown is a game's agents, and not the preview's run. */
  isAttached: boolean;
}

/** The run as this window last saw it. It changes every frame, so select little from it. */
export const useRun = create<RunView>(() => ({
  ready: false,
  scenario: undefined,
  scenarios: [],
  levelName: undefined,
  level: undefined,
  seed: 1,
  speed: 1,
  playing: false,
  length: 0,
  checksum: undefined,
  error: undefined,
  watched: undefined,
  recorded: undefined,
  end: 0,
  revision: 0,
  editedAt: undefined,
  touched: false,
  hit: undefined,
  remark: undefined,
  ghost: undefined,
  variation: undefined,
  flight: undefined,
  ghostFrame: undefined,
  entityNames: new Map(),
  steered: false,
  frame: undefined,
  inspection: undefined,
  log: [],
  trails: new Trails(),
  isAttached: false,
}));

let connection: { port: Port; beforeOrder(): void } | undefined;

/** What stands in the preview's place while the editor is attached to a game. */
export interface OtherRun {
  obey(order: Order): void;
  answer(question: Question): Promise<unknown>;
}

let other: OtherRun | undefined;

const pull = (seen?: Seen) => connection?.port.postMessage({ type: "pull", seen } satisfies Request);

/** Turns orders and questions to `run` while the preview waits, paused. With none, turns them back. */
export function divertTo(run: OtherRun | undefined): void {
  if (run) connection?.port.postMessage({ type: "pause" } satisfies Request);
  other = run;
  edition = undefined;
  useRun.setState({ ...useRun.getInitialState(), ready: true, isAttached: !!run });
  if (!run) pull();
}

export function send(order: Order): void {
  connection?.beforeOrder();
  other?.obey(order);
  // The two have one list of breakpoints.
  if (!other || order.type === "breakpoints" || order.type === "plots") connection?.port.postMessage(order);
}

const awaited = new Map<number, (answer: unknown) => void>();
let questions = 0;

/** Gives nothing if there is no run. */
export function askRun<T extends Topic>(topic: T, ...details: Details<T>): Promise<Answer<T> | undefined> {
  if (other) return other.answer({ topic, details }) as Promise<Answer<T> | undefined>;
  if (!connection) return Promise.resolve(undefined);
  const id = ++questions;
  // Not through `send`: a question that is asked in the background must not commit what is being typed.
  connection.port.postMessage({ type: "ask", id, question: { topic, details } } satisfies Request);
  return new Promise((resolve) => awaited.set(id, resolve as (answer: unknown) => void));
}

let edition: number | undefined;

function receive({ seen, status, setting, log, ...pictures }: Update): void {
  const before = seen.edition === edition ? useRun.getState() : { log: [], trails: new Trails() };
  edition = seen.edition;
  if (pictures.frame) before.trails.record(pictures.frame);
  useRun.setState({
    ...status,
    ...setting,
    ready: true,
    ...pictures,
    trails: before.trails,
    log: log.length > 0 ? [...before.log, ...log].slice(-MOST_LOG_ENTRIES) : before.log,
  });
}

/** `beforeOrder` can bring the worker up to date first. */
export function connect(port: Port, beforeOrder: () => void = () => {}): void {
  connection = { port, beforeOrder };
  port.onmessage = ({ data: update }: MessageEvent<Update | Reply>) => {
    if ("id" in update) {
      awaited.get(update.id)?.(update.answer);
      awaited.delete(update.id);
      return;
    }
    if (other) return;
    requestAnimationFrame(() => pull(update.seen));
    receive(update);
  };
  pull();
}
