import type { SessionOrder, SessionResult } from "../../../debugger/index.ts";
import type { Question } from "../run/answers.ts";
import type { Order, Port, Reply, Request, Setting, Update } from "../run/protocol.ts";

const NO_BYTES = new Uint8Array(0);

/** An attached game's recording, replayed in a worker as it comes. */
export class LiveReplay {
  /** The worker's last, and the last setting that it sent. */
  update: Update | undefined;
  setting: Setting | undefined;
  /** What to ask the game for next. No recording has the position -1. */
  private wanted = { from: -1, sources: 0 };
  private readonly awaited = new Map<number, (answer: unknown) => void>();
  private questions = 0;

  /** `whenDrawn` holds the next update back until the last has been shown. */
  constructor(
    private readonly port: Port,
    onUpdate: () => void,
    whenDrawn: (pull: () => void) => void,
  ) {
    port.onmessage = ({ data }: MessageEvent<Update | Reply>) => {
      if ("id" in data) {
        this.awaited.get(data.id)?.(data.answer);
        this.awaited.delete(data.id);
        return;
      }
      this.update = data;
      this.setting = data.setting ?? this.setting;
      whenDrawn(() => this.post({ type: "pull", seen: data.seen }));
      onUpdate();
    };
    this.post({ type: "flight", content: undefined });
    this.post({ type: "pull", seen: undefined });
  }

  readonly nameOf = (entity: number): string | undefined => this.update?.entityNames.get(entity);

  get order(): SessionOrder {
    return { type: "recording", ...this.wanted };
  }

  /** Takes the game's answer to `order`. */
  take({ from, data, sources }: NonNullable<SessionResult["recording"]>, gameTick: number): void {
    const isNew = from !== this.wanted.from;
    if (isNew && this.wanted.sources > 0) {
      // It has fallen behind, or the game has another recorder. Starting again needs all the sources.
      this.wanted = { from: -1, sources: 0 };
      return;
    }
    const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    this.wanted = {
      from: from + bytes.length,
      sources: sources.reduce((next, { number }) => Math.max(next, number + 1), this.wanted.sources),
    };
    this.post({ type: "feed", bytes, sources, isNew, gameTick });
  }

  /** For another game. */
  restart(): void {
    this.wanted = { from: -1, sources: 0 };
    this.post({ type: "feed", bytes: NO_BYTES, sources: [], isNew: true, gameTick: 0 });
  }

  obey(order: Order): void {
    this.post(order);
  }

  answer(question: Question): Promise<unknown> {
    const id = ++this.questions;
    this.post({ type: "ask", id, question });
    return new Promise((resolve) => this.awaited.set(id, resolve));
  }

  /** Call it as the worker is ended. */
  stop(): void {
    this.port.onmessage = null;
    for (const resolve of this.awaited.values()) resolve(undefined);
  }

  private post(request: Request): void {
    this.port.postMessage(request);
  }
}
