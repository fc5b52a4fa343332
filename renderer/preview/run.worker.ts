import type { Port, Request, Seen } from "./protocol.ts";
import { Runner } from "./runner.ts";

const MILLISECONDS_BETWEEN_BEATS = 8;

const runner = new Runner();
/** The viewers that are ready for an update. */
const waiting = new Map<Port, Seen | undefined>();
let lastBeat = performance.now();
let timer: ReturnType<typeof setTimeout> | undefined;

function catchUp(): void {
  const now = performance.now();
  runner.advance((now - lastBeat) / 1000);
  lastBeat = now;
}

function beat(): void {
  catchUp();
  for (const [port, seen] of waiting) {
    if (seen?.version === runner.version) continue;
    waiting.delete(port);
    port.postMessage(runner.updateSince(seen));
  }
  clearTimeout(timer);
  if (runner.playing) timer = setTimeout(beat, MILLISECONDS_BETWEEN_BEATS);
}

function serve(port: Port): void {
  port.onmessage = ({ data: request }: MessageEvent<Request>) => {
    if (request.type === "listen") serve(new BroadcastChannel(request.channel));
    else if (request.type === "pull") waiting.set(port, request.seen);
    else {
      runner.obey(request);
      // Time spent paused, or on starting the run, is not owed to it.
      if (request.type !== "input") lastBeat = performance.now();
    }
    beat();
  };
}

serve(self);
