import { create } from "zustand";
import type { Frame, Inspection } from "../../simulator/frame.ts";
import {
  MOST_LOG_ENTRIES,
  type NumberedEntry,
  type Port,
  type Request,
  type Setting,
  type Status,
  type Update,
} from "./protocol.ts";
import { Trails } from "./trails.ts";

export interface RunView extends Status, Setting {
  /** False until the worker has first answered. */
  ready: boolean;
  frame: Frame | undefined;
  inspection: Inspection | undefined;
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
  restartedByEdit: false,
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

function receive({ status, setting, frame, inspection, log }: Update): void {
  const before = setting ? { log: [], trails: new Trails() } : useRun.getState();
  if (frame) before.trails.record(frame);
  useRun.setState({
    ...status,
    ...setting,
    ready: true,
    frame,
    inspection,
    trails: before.trails,
    log: log.length > 0 ? [...before.log, ...log].slice(-MOST_LOG_ENTRIES) : before.log,
  });
}

/** `beforeOrder` can bring the worker up to date first. */
export function connect(port: Port, beforeOrder: () => void = () => {}): void {
  connection = { port, beforeOrder };
  const pull = (seen?: Update["seen"]) => port.postMessage({ type: "pull", seen } satisfies Request);
  port.onmessage = ({ data: update }: MessageEvent<Update>) => {
    requestAnimationFrame(() => pull(update.seen));
    receive(update);
  };
  pull();
}
