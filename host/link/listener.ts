import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type WebSocket, WebSocketServer } from "ws";
import { messageOf } from "../../common/message-of.ts";
import { type GameOrder, helloSchema, LINK_LIMITS, LINK_VERSION, OVER_SIZE, readMessage } from "../../schemas/link.ts";
import type { GameNews, LinkAddress } from "../contract.ts";
import { codeOf, couldNot } from "../failure.ts";
import { isForLoopback, isToken, LOOPBACK_NAMES } from "../loopback-guard.ts";
import { GameConnection, refuse } from "./game-connection.ts";

const MILLISECONDS_TO_SAY_HELLO = 5000;
const MILLISECONDS_BETWEEN_LOOKS = 200;
const MOST_SOCKETS = 8;
const FOREIGN_HOST = "It called by another name than 127.0.0.1 or localhost.";

/** Waits for a game on 127.0.0.1. Any web page can call there, and games are web pages: only the token tells them apart. */
export class GameListener {
  private server: WebSocketServer | undefined;
  /** 0 is any that is free. */
  private askedPort = 0;
  private token = "";
  private game: GameConnection | undefined;
  /** From the time, so that a window which outlives its host does not take a new game for the old. */
  private connection = Date.now();
  private refusal: string | undefined;

  async listen(port: number, token: string): Promise<LinkAddress> {
    this.token = token;
    if (!this.server || (port !== this.askedPort && port !== portOf(this.server))) {
      const server = new WebSocketServer({
        host: "127.0.0.1",
        port,
        maxPayload: LINK_LIMITS.size,
        verifyClient: ({ req }, answer) => {
          // Unreal's client names the host without its port.
          if (isForLoopback(req) || LOOPBACK_NAMES.includes(req.headers.host ?? "")) return answer(true);
          this.note(FOREIGN_HOST);
          answer(false, 403, FOREIGN_HOST);
        },
      });
      await once(server, "listening").catch((error: unknown) => {
        const taken = `Port ${port} is in use, perhaps by another Sortie. Detach that one, or choose another port.`;
        throw new Error(codeOf(error) === "EADDRINUSE" ? taken : couldNot(`listen on port ${port}`, error));
      });
      await this.stop();
      server.on("connection", (socket) =>
        server.clients.size > MOST_SOCKETS ? socket.terminate() : this.greet(socket),
      );
      server.on("error", (error) => this.note(couldNot("take a game's call", error)));
      this.server = server;
    }
    this.askedPort = port;
    return { address: `ws://127.0.0.1:${portOf(this.server)}`, token };
  }

  async ask(connection: number | undefined, orders: GameOrder[]): Promise<GameNews> {
    if (!this.server) throw new Error("Sortie is not listening for a game.");
    if (!this.game) await sleep(MILLISECONDS_BETWEEN_LOOKS);
    if (this.game && connection !== this.connection) return { state: "new", connection: this.connection };
    const report = await this.game?.ask(orders);
    return report ? { state: "attached", report } : { state: "waiting", refusal: this.refusal };
  }

  async stop(): Promise<void> {
    const { server } = this;
    this.server = this.game = this.refusal = undefined;
    if (!server) return;
    for (const socket of server.clients) socket.terminate();
    // The port is free at once. The callback would also wait for callers that have not got as far as a WebSocket.
    server.close();
  }

  private greet(socket: WebSocket): void {
    const timer = setTimeout(() => socket.terminate(), MILLISECONDS_TO_SAY_HELLO);
    socket.on("error", (error) => {
      const cause = codeOf(error) === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH" ? OVER_SIZE : error.message;
      this.note(`Its message cannot be read: ${cause}.`);
    });
    socket.on("close", () => clearTimeout(timer));
    socket.once("message", (data, isBinary) => {
      const refusal = this.refusalOf(isBinary ? data : String(data));
      if (refusal) {
        this.note(refusal);
        refuse(socket, refusal);
        return;
      }
      clearTimeout(timer);
      this.admit(socket);
    });
  }

  private refusalOf(data: unknown): string | undefined {
    try {
      const { sortie, token } = readMessage(helloSchema, data);
      if (!token || !isToken(token, this.token))
        return `Its token is ${token ? "wrong" : "missing"}. Copy the one under "Attach to a game".`;
      if (sortie !== LINK_VERSION)
        return `Its link is version ${sortie} and the editor's is ${LINK_VERSION}. Update the ${sortie < LINK_VERSION ? "game's runtime" : "editor"}.`;
      return this.game && !this.game.isSilent ? "Another game is attached." : undefined;
    } catch (error) {
      return `Its first message is not a hello: ${messageOf(error)}.`;
    }
  }

  private admit(socket: WebSocket): void {
    this.game?.drop();
    const game = new GameConnection(socket, (why) => {
      if (this.game !== game) return;
      this.game = undefined;
      if (why) this.note(why);
    });
    this.game = game;
    this.connection++;
    this.refusal = undefined;
  }

  private note(refusal: string): void {
    this.refusal = refusal;
  }
}

function portOf(server: WebSocketServer): number {
  return (server.address() as AddressInfo).port;
}
