import { messageOf } from "../../common/message-of.ts";
import {
  asCloseReason,
  DEFAULT_LINK_PORT,
  LINK_LIMITS,
  LINK_VERSION,
  OVER_SIZE,
  REFUSED,
  readMessage,
  requestSchema,
} from "../../schemas/link.ts";
import type { AgentRuntime } from "../agents/runtime.ts";
import { Attachment } from "./attachment.ts";
import type { Reloaded } from "./documents.ts";
import { Reloader } from "./reloader.ts";

/** The part of a WebSocket that the link uses. A browser's fits, and so does that of the `ws` package. */
export interface LinkSocket {
  readonly bufferedAmount: number;
  send(text: string): void;
  close(code?: number, reason?: string): void;
  addEventListener(type: "open" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { code: number; reason: string }) => void): void;
}

export interface LinkOptions {
  /** As the editor shows it under "Attach to a game". */
  token: string;
  /** By default `ws://127.0.0.1:7821`. */
  address?: string;
  /** By default the global one, which Node has from version 22. */
  WebSocket?: new (
    address: string,
  ) => LinkSocket;
  /** Told why either side refused the other. By default it goes to the console. The same words never come twice running. */
  onProblem?(message: string): void;
  /** Told, between ticks, once edits to levels, formations or agent types are in the runtime's `bundle`. Bodies and walls are yours to change. */
  onReload?(edits: Reloaded): void;
  /** What the editor should call an entity that is no agent. A recorder of your own goes by its own `nameOf`. */
  nameOf?(entity: number): string | undefined;
}

export interface EditorLink {
  readonly attached: boolean;
  /** While this is true, ticking an agent does nothing. Skip the rest of your update too, so that the world waits. */
  readonly paused: boolean;
  /** For good. Edits that were hot reloaded stay. */
  close(): void;
}

const MILLISECONDS_BETWEEN_TRIES = 1000;
/** The WebSocket standard's close code. */
const MESSAGE_TOO_BIG = 1009;

/** What browsers, workers and Node have, and the language itself does not. */
const platform = globalThis as unknown as {
  WebSocket?: LinkOptions["WebSocket"];
  console?: { warn(text: string): void };
  setTimeout(work: () => void, milliseconds: number): { unref?(): void };
  clearTimeout(timer: unknown): void;
};

const linked = new WeakSet<AgentRuntime>();
/** Each outlives its link, since it knows which edits the runtime has taken. */
const reloaders = new WeakMap<AgentRuntime, Reloader>();

class Connection implements EditorLink {
  private readonly reloader: Reloader;
  private socket: LinkSocket | undefined;
  private attachment: Attachment | undefined;
  private timer: { unref?(): void } | undefined;
  /** Runs out when the editor has been silent for too long. */
  private silence: { unref?(): void } | undefined;
  private isClosed = false;
  private lastProblem: string | undefined;
  private requestsThisSecond = 0;

  constructor(
    private readonly runtime: AgentRuntime,
    private readonly options: LinkOptions & Required<Omit<LinkOptions, "onReload" | "nameOf">>,
  ) {
    this.reloader = reloaders.get(runtime) ?? new Reloader(runtime);
    reloaders.set(runtime, this.reloader);
    this.connect();
  }

  get attached(): boolean {
    return this.attachment !== undefined;
  }

  get paused(): boolean {
    return this.attachment?.paused ?? false;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    platform.clearTimeout(this.timer);
    const { socket } = this;
    this.socket = undefined;
    socket?.close();
    platform.clearTimeout(this.silence);
    this.detach();
    linked.delete(this.runtime);
  }

  private connect(): void {
    const { WebSocket, address, token } = this.options;
    let socket: LinkSocket;
    try {
      socket = new WebSocket(address);
    } catch (error) {
      this.tell(`Cannot connect to ${address}: ${messageOf(error)}`);
      return;
    }
    this.socket = socket;
    this.awaitEditor(socket);
    socket.addEventListener("open", () => socket.send(JSON.stringify({ sortie: LINK_VERSION, token })));
    // No editor is listening, which is usual. A close follows.
    socket.addEventListener("error", () => this.lose(socket));
    socket.addEventListener("message", ({ data }) => socket === this.socket && this.answer(socket, data));
    socket.addEventListener("close", ({ code, reason }) => {
      if (socket === this.socket && code === REFUSED) this.tell(`The editor refused this game. ${reason}`);
      if (socket === this.socket && code === MESSAGE_TOO_BIG) this.tell(`The editor refused a report: ${OVER_SIZE}.`);
      this.lose(socket);
    });
  }

  private answer(socket: LinkSocket, data: unknown): void {
    try {
      this.keepPace(socket);
      this.awaitEditor(socket);
      const { orders } = readMessage(requestSchema, data);
      this.attachment ??= new Attachment(this.runtime, this.reloader, this.options);
      const report = this.attachment.answer(orders);
      if (report.length > LINK_LIMITS.size) throw new Error(`its answer cannot be sent, as ${OVER_SIZE}`);
      socket.send(report);
      this.lastProblem = undefined;
    } catch (error) {
      const refusal = `The game refused a message: ${messageOf(error)}.`;
      this.lose(socket);
      socket.close(REFUSED, asCloseReason(refusal));
      this.tell(refusal);
    }
  }

  /** Requests are the editor's heartbeat. One that has frozen must not leave the game paused for good. */
  private awaitEditor(socket: LinkSocket): void {
    platform.clearTimeout(this.silence);
    this.silence = platform.setTimeout(() => {
      this.lose(socket);
      socket.close();
    }, LINK_LIMITS.silenceSeconds * 1000);
    this.silence.unref?.();
  }

  /** An editor asks again only when it has read the last answer, so it never meets either limit. */
  private keepPace(socket: LinkSocket): void {
    if (this.requestsThisSecond === 0) {
      const endSecond = () => {
        this.requestsThisSecond = 0;
      };
      platform.setTimeout(endSecond, 1000).unref?.();
    }
    if (++this.requestsThisSecond > LINK_LIMITS.requestsPerSecond)
      throw new Error(`more than ${LINK_LIMITS.requestsPerSecond} came in a second`);
    if (socket.bufferedAmount > LINK_LIMITS.size) throw new Error("earlier answers have not been read");
  }

  private lose(socket: LinkSocket): void {
    if (socket !== this.socket) return;
    this.socket = undefined;
    platform.clearTimeout(this.silence);
    this.detach();
    this.timer = platform.setTimeout(() => this.connect(), MILLISECONDS_BETWEEN_TRIES);
    // Waiting for an editor is no reason for a Node program to keep running.
    this.timer.unref?.();
  }

  private detach(): void {
    this.attachment?.end();
    this.attachment = undefined;
  }

  private tell(problem: string): void {
    if (problem !== this.lastProblem) this.options.onProblem(problem);
    this.lastProblem = problem;
  }
}

/** Keeps trying to reach the editor. Until it does, and after it goes, the agents run as they would with no link. */
export function linkToEditor(runtime: AgentRuntime, options: LinkOptions): EditorLink {
  const {
    token,
    address = `ws://127.0.0.1:${DEFAULT_LINK_PORT}`,
    WebSocket = platform.WebSocket,
    onProblem = (message: string) => platform.console?.warn(`Sortie link: ${message}`),
  } = options;
  if (typeof token !== "string" || token === "")
    throw new TypeError('linkToEditor needs the token that the editor shows under "Attach to a game".');
  if (!WebSocket) throw new TypeError('There is no global WebSocket here. Pass one, such as that of the "ws" package.');
  if (linked.has(runtime)) throw new Error("This runtime is linked already. Close that link first.");
  linked.add(runtime);
  return new Connection(runtime, { ...options, address, WebSocket, onProblem });
}
