import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { messageOf } from "../../common/message-of.ts";
import {
  asCloseReason,
  type GameOrder,
  type GameReport,
  LINK_LIMITS,
  REFUSED,
  readMessage,
  reportSchema,
} from "../../schemas/link.ts";

/** The game is sampled no more often than this. Orders wait less, though enough to stay under the game's limit. */
const MILLISECONDS_BETWEEN_SAMPLES = 50;
const MILLISECONDS_BETWEEN_ORDERS = 10;
/** A window that has closed or hung must not leave the game paused for ever. */
const MILLISECONDS_OF_NEGLECT = 1000 * LINK_LIMITS.silenceSeconds;
const MOST_UNANSWERED = 8;

export function refuse(socket: WebSocket, reason: string): void {
  socket.close(REFUSED, asCloseReason(reason));
}

/** A game that has shown its token. It may speak only to answer, which bounds its rate. */
export class GameConnection {
  private readonly unanswered: ((report: GameReport | undefined) => void)[] = [];
  private askedAt = 0;
  /** When it last answered, or was asked with nothing owing. */
  private heardAt = 0;
  private isOver = false;
  private neglect: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly onEnd: (why: string | undefined) => void,
  ) {
    socket.on("message", (data, isBinary) => this.hear(isBinary ? data : String(data)));
    socket.on("close", (code, reason) => this.end(code === REFUSED ? String(reason) : undefined));
  }

  /** It has owed an answer for so long that a game which calls now should take its place. */
  get isSilent(): boolean {
    return this.unanswered.length > 0 && performance.now() - this.heardAt > MILLISECONDS_OF_NEGLECT / 2;
  }

  drop(): void {
    this.socket.terminate();
    this.end(undefined);
  }

  /** Nothing if the game goes first. One that is stopped in its own debugger answers when it runs again. */
  async ask(orders: GameOrder[]): Promise<GameReport | undefined> {
    const request = JSON.stringify({ orders });
    if (Buffer.byteLength(request) > LINK_LIMITS.size)
      throw new Error(`That is too much to send to a game: over ${LINK_LIMITS.size / 2 ** 20} MB.`);
    const gap = orders.length > 0 ? MILLISECONDS_BETWEEN_ORDERS : MILLISECONDS_BETWEEN_SAMPLES;
    this.askedAt = Math.max(performance.now(), this.askedAt + gap);
    await sleep(Math.max(0, this.askedAt - performance.now()));
    if (this.isOver) return undefined;
    if (this.unanswered.length >= MOST_UNANSWERED) throw new Error("The game is not answering.");
    clearTimeout(this.neglect);
    if (this.unanswered.length === 0) this.heardAt = performance.now();
    this.socket.send(request);
    return new Promise((resolve) => this.unanswered.push(resolve));
  }

  private hear(data: unknown): void {
    if (this.isOver) return;
    try {
      if (this.unanswered.length === 0) throw new Error("nothing was asked");
      const report = readMessage(reportSchema, data);
      this.heardAt = performance.now();
      this.unanswered.shift()?.(report);
      clearTimeout(this.neglect);
      if (this.unanswered.length === 0) this.neglect = setTimeout(() => this.socket.close(), MILLISECONDS_OF_NEGLECT);
    } catch (error) {
      const refusal = `Its message is not a report: ${messageOf(error)}.`;
      refuse(this.socket, refusal);
      this.end(refusal);
    }
  }

  private end(why: string | undefined): void {
    this.isOver = true;
    clearTimeout(this.neglect);
    this.onEnd(why);
    for (const resolve of this.unanswered.splice(0)) resolve(undefined);
  }
}
