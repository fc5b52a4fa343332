import { create } from "zustand";
import type { Answer, Details, Topic } from "../debugger/answers.ts";
import {
  MOST_LOG_ENTRIES,
  type NumberedEntry,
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
  ghostFrame: undefined,
  entityNames: new Map(),
  steered: false,
  frame: undefined,
  inspection: undefined,
  log: [],
  trails: new Trails(),
}));

let connection: { port: Port; beforeOrder(): void } | undefined;

export function send(request: Request): void {
  connection?.beforeOrder();
  connection?.port.postMessage(request);
}

const awaited = new Map<number, (answer: unknown) => void>();
let questions = 0;

/** Gives nothing if there is no run. */
export function askRun<T extends Topic>(topic: T, ...details: Details<T>): Promise<Answer<T> | undefined> {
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
  const pull = (seen?: Seen) => port.postMessage({ type: "pull", seen } satisfies Request);
  port.onmessage = ({ data: update }: MessageEvent<Update | Reply>) => {
    if ("id" in update) {
      awaited.get(update.id)?.(update.answer);
      awaited.delete(update.id);
      return;
    }
    requestAnimationFrame(() => pull(update.seen));
    receive(update);
  };
  pull();
}
