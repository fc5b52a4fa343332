// Drives engines/cpp/tests/puppet.cpp, a C++ game under the sanitisers.
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { TOKEN } from "../../link/linked.ts";
import { PortRunner } from "../runner.ts";
import { CPP_TOOLS, cppProgram } from "./build.ts";

export class Puppet {
  #runner = new PortRunner({ tools: CPP_TOOLS, runner: () => [cppProgram("puppet", "cpp-sanitised")] });
  #last = Promise.resolve();
  #socket = undefined;
  /** Whether its socket is a real one. Otherwise the test reads what it does in each answer's `done`. */
  #isWired = false;
  /** All that it has done or been told, but for its messages. */
  told = [];

  constructor() {
    onTestFinished(async () => {
      this.#hangUp();
      await this.#last;
      this.#runner.close();
    });
  }

  /** Commands wait for each other, since those from the socket may come at any time. */
  do(verb, fields = {}) {
    this.#last = this.#last.then(async () => {
      const answer = await this.#runner.play({ do: verb, ...fields });
      expect(answer.crashed).toBeUndefined();
      this.told.push(...answer.done.filter(({ send }) => send === undefined));
      if (this.#isWired) for (const call of answer.done) this.#playSocket(call);
      return answer;
    });
    return this.#last;
  }

  async linkTo(address, token = TOKEN) {
    this.#isWired = true;
    await this.do("link", { address, token });
    await this.do("update");
  }

  #playSocket({ open, send, close, reason }) {
    if (send !== undefined) this.#socket?.send(send);
    if (close !== undefined) this.#hangUp(close, reason);
    if (open === undefined) return;
    const socket = new WebSocket(open);
    const tell = (verb, fields) => socket === this.#socket && this.do(verb, fields);
    this.#socket = socket;
    socket.on("open", () => tell("opened"));
    socket.on("message", (data) => tell("received", { text: String(data), seconds: 0.05 }));
    socket.on("close", (code, why) => tell("closed", { code, reason: String(why) }));
    // A close follows.
    socket.on("error", () => {});
  }

  #hangUp(code, reason) {
    this.#socket?.close(code, reason);
    this.#socket = undefined;
  }
}
