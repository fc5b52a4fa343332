export const SCHEME = "app";
const HOST = "sortie";
export const EDITOR_URL = `${SCHEME}://${HOST}/index.html`;

/** The path of one of the app's own URLs. Node gives such a URL the origin "null", so its parts are compared. */
export function ownPath(address: string | undefined): string | undefined {
  const url = URL.parse(address ?? "");
  return url?.protocol === `${SCHEME}:` && url.host === HOST ? url.pathname : undefined;
}

/** Where a page's `window.open` may lead. */
export function destinationOf(address: string): "preview" | "browser" | "nowhere" {
  if (ownPath(address) === "/preview.html") return "preview";
  return URL.parse(address)?.protocol === "https:" ? "browser" : "nowhere";
}
