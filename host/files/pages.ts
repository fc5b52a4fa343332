import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { isInside } from "./paths.ts";

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  // Monaco writes its styles inline.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Both shells send these with everything, workers included. */
export const SECURITY_HEADERS = {
  "content-security-policy": CONTENT_SECURITY_POLICY,
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
};

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".ttf": "font/ttf",
  ".woff2": "font/woff2",
};

/** The file of the built renderer that a URL's path names, unless that lies outside `root`. */
function pageFile(root: string, urlPath: string): string | undefined {
  try {
    const file = join(root, urlPath === "/" ? "index.html" : decodeURIComponent(urlPath));
    return isInside(root, file) ? file : undefined;
  } catch {
    return undefined;
  }
}

export interface Page {
  status: number;
  headers: Record<string, string>;
  body: Buffer | string;
}

export async function loadPage(root: string, urlPath: string): Promise<Page> {
  const file = pageFile(root, urlPath);
  const body = file && (await readFile(file).catch(() => undefined));
  if (!body) return { status: 404, headers: { ...SECURITY_HEADERS, "content-type": "text/plain" }, body: "Not found." };
  const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
  return { status: 200, headers: { ...SECURITY_HEADERS, "content-type": type }, body };
}
