import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { FILE_LIMITS, tooLarge } from "../../schemas/problems/limits.ts";
import { CALL_NAMES } from "../contract.ts";
import { codeOf, couldNot } from "../failure.ts";
import { loadPage, SECURITY_HEADERS } from "../files/pages.ts";
import { admit } from "../loopback-guard.ts";
import type { Installation } from "../session/installation.ts";
import { Session } from "../session/session.ts";

export interface LoopbackServer {
  /** With the token. It is the first part of the path, so relative URLs, reloads and new windows all carry it. */
  url: string;
  session: Session;
  close(): Promise<void>;
}

function reply(response: ServerResponse, status: number, body: string, type = "text/plain"): void {
  response.writeHead(status, { ...SECURITY_HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
}

async function readArgument(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= FILE_LIMITS.requestBytes) chunks.push(chunk);
  }
  if (size > FILE_LIMITS.requestBytes) throw new Error(tooLarge(FILE_LIMITS.requestBytes));
  return (JSON.parse(Buffer.concat(chunks).toString()) as { argument?: unknown }).argument;
}

/** Port 0 takes any free one. */
export async function startServer(installation: Installation, port: number): Promise<LoopbackServer> {
  const token = randomBytes(16).toString("hex");
  const listeners = new Set<ServerResponse>();
  const session = new Session(installation, () => {
    for (const listener of listeners) listener.write("data: changed\n\n");
  });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const admitted = admit(request, token);
    if ("refusal" in admitted) return reply(response, 403, admitted.refusal);
    const { path } = admitted;
    const name = CALL_NAMES.find((each) => path === `/api/${each}`);
    if (name && request.method === "POST") {
      const outcome = await session.call(name, await readArgument(request));
      reply(response, 200, JSON.stringify(outcome), "application/json");
    } else if (request.method !== "GET" && request.method !== "HEAD") {
      reply(response, 404, "There is no such call.");
    } else if (path === "") {
      response.writeHead(302, { location: `/${token}/` }).end();
    } else if (path === "/api/changes") {
      response.writeHead(200, { ...SECURITY_HEADERS, "content-type": "text/event-stream" }).flushHeaders();
      listeners.add(response);
      response.on("close", () => listeners.delete(response));
    } else {
      const { status, headers, body } = await loadPage(installation.rendererFolder, path);
      response.writeHead(status, headers).end(body);
    }
  }

  const server = createServer((request, response) => {
    // Browsers ask for this of their own accord, with no token, and log a refusal as an error.
    if (request.url === "/favicon.ico") response.writeHead(204).end();
    else answer(request, response).catch((error) => reply(response, 400, couldNot("read the request", error)));
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: unknown) => {
    const isTaken = codeOf(error) === "EADDRINUSE";
    throw new Error(isTaken ? `Port ${port} is in use. Choose another.` : couldNot(`listen on port ${port}`, error));
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    session,
    async close() {
      await session.call("closeProject");
      await session.stopWatching();
      await session.call("stopListeningForGame");
      server.close();
      server.closeAllConnections();
    },
  };
}
