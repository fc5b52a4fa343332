import type { Question } from "./answers.ts";
import { FlightRunner } from "./flight-runner.ts";
import type { Port, Reply, Request, Seen } from "./protocol.ts";
import { Runner } from "./runner.ts";

const MILLISECONDS_BETWEEN_BEATS = 8;
const MILLISECONDS_AFTER_SCRUBBING = 150;

let runner: Runner | FlightRunner = new Runner();
/** The viewers that are ready for an update. */
const waiting = new Map<Port, Seen | undefined>();
let lastBeat = performance.now();
let timer: ReturnType<typeof setTimeout> | undefined;
let scrubbingTimer: ReturnType<typeof setTimeout> | undefined;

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

function noteScrubbing(): void {
  if (!(runner instanceof Runner)) return;
  const preview = runner;
  preview.setScrubbing(true);
  clearTimeout(scrubbingTimer);
  scrubbingTimer = setTimeout(() => {
    preview.setScrubbing(false);
    beat();
  }, MILLISECONDS_AFTER_SCRUBBING);
}

function reply(port: Port, id: number, question: Question): void {
  const sent: Reply = { id, answer: undefined };
  try {
    sent.answer = runner.answer(question);
  } finally {
    // The viewer must not be left waiting.
    port.postMessage(sent);
  }
}

function serve(port: Port): void {
  port.onmessage = ({ data: request }: MessageEvent<Request>) => {
    if (request.type === "listen") serve(new BroadcastChannel(request.channel));
    else if (request.type === "pull") waiting.set(port, request.seen);
    else if (request.type === "ask") reply(port, request.id, request.question);
    else if (request.type === "flight") runner = new FlightRunner(request.content);
    else if (request.type === "feed") {
      if (runner instanceof FlightRunner) runner.feed(request);
    } else {
      runner.obey(request);
      if (request.type === "seek") noteScrubbing();
      // Time spent paused, or on starting the run, is not owed to it.
      if (request.type !== "input" && request.type !== "intervene") lastBeat = performance.now();
    }
    beat();
  };
}

serve(self);
