import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

export const LOOPBACK_NAMES = ["127.0.0.1", "localhost"];

export function isToken(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** False for a page whose own name was pointed at this machine. */
export function isForLoopback({ headers, socket }: IncomingMessage): boolean {
  return LOOPBACK_NAMES.some((name) => new URL(`http://${name}:${socket.localPort}`).host === headers.host);
}

/**
 * The request's path after the token, or why it is refused. Any web page can send requests to 127.0.0.1: the token and
 * `Origin` keep those out, and `Host` keeps out a page whose own name was pointed here.
 */
export function admit(request: IncomingMessage, token: string): { path: string } | { refusal: string } {
  const { host, origin } = request.headers;
  if (!isForLoopback(request)) return { refusal: "Sortie answers only at 127.0.0.1." };
  if (origin !== undefined && origin !== `http://${host}`) return { refusal: "Sortie answers only its own pages." };
  const [, given = "", path = ""] = /^\/([^/?]*)([^?]*)/.exec(request.url ?? "") ?? [];
  if (isToken(given, token)) return { path };
  return { refusal: 'This address is incomplete or out of date. Use the full one that "sortie open" printed.' };
}
