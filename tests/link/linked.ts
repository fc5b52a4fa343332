import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { GameSession } from "../../debugger/index.ts";
import { GameListener } from "../../host/link/listener.ts";
import { Runtime } from "../../runtime/index.ts";
import { linkToEditor } from "../../runtime/link.ts";
import { REFUSED } from "../../schemas/link.ts";
import { assembleProject } from "../../schemas/project.ts";
import { behaviour, machine, wait } from "../runtime/builders.ts";

export const TOKEN = "a".repeat(32);

export const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 10 });

export function guard(variables = {}, when = "distance < range") {
  const states = [
    {
      id: "patrol",
      name: "Patrol",
      do: wait("stroll"),
      transitions: [
        { id: "spot", to: "chase", when },
        { id: "alarm", to: "chase", on: "alarm" },
      ],
    },
    { id: "chase", name: "Chase", transitions: [{ id: "tire", to: "patrol", after: 5 }] },
  ];
  return behaviour(machine("root", states), { distance: 50, range: 10, ...variables });
}

export function newGame(options = {}) {
  const runtime = new Runtime({ behaviours: { guard: guard() }, ...options });
  return { runtime, first: runtime.spawn("guard"), second: runtime.spawn("guard") };
}

export function link(runtime, address, token = TOKEN) {
  const problems = [];
  const made = linkToEditor(runtime, { token, address, WebSocket, onProblem: (problem) => problems.push(problem) });
  onTestFinished(() => made.close());
  return Object.assign(made, { problems });
}

/** `tell` gives the game a message, and returns its `report` or its `refusal`, as text. */
export function linkWithoutNetwork(runtime) {
  const listeners = {};
  let answer = {};
  const socket = {
    bufferedAmount: 0,
    send: (report) => Object.assign(answer, { report }),
    close: (code, refusal) => code === REFUSED && Object.assign(answer, { refusal }),
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  };
  const WebSocket = new Proxy(class {}, { construct: () => socket });
  const made = linkToEditor(runtime, { token: TOKEN, WebSocket, onProblem() {} });
  function tell(data) {
    answer = {};
    listeners.message({ data });
    return answer;
  }
  return { socket, tell, close: () => made.close() };
}

/** The host's side. `ask` waits for a game if there is none, and first sends it `behaviours`, as the editor does. */
export async function newEditor(port = 0, behaviours = new Map([["guard", guard()]])) {
  const listener = new GameListener();
  onTestFinished(() => listener.stop());
  const { address } = await listener.listen(port, TOKEN);
  let connection: number | undefined;
  let session: GameSession | undefined;
  async function send(orders) {
    const news = await listener.ask(connection, orders);
    if (news.state === "new") [connection, session] = [news.connection, undefined];
    return news.report;
  }
  async function ask(...orders) {
    for (;;) {
      const isNew = !session;
      session ??= new GameSession(send);
      const report = await session.ask(isNew ? [{ type: "reload", behaviours }] : orders);
      if (!report) session = undefined;
      else if (!isNew) return report;
    }
  }
  return { listener, address, port: Number(new URL(address).port), ask };
}

export async function attached(options = {}) {
  const [editor, game] = [
    await newEditor(0, options.behaviours && new Map(Object.entries(options.behaviours))),
    newGame(options),
  ];
  const made = link(game.runtime, editor.address);
  await editor.ask();
  return { ...editor, ...game, link: made };
}

export const projectWith = (document, ...others) =>
  assembleProject([{ kind: "behaviour", name: "guard", document }, ...others]);
