const MILLISECONDS_TO_START = 60_000;

/** A browser puts it with its downloads, and the desktop app asks where. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_START);
}
