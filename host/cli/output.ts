import { once } from "node:events";
import picocolors from "picocolors";
import { kindOfPath } from "../../schemas/formats/kinds.ts";
import { attempt } from "../failure.ts";
import { type Content, replaceFile } from "../files/write-whole.ts";

function coloursFor(stream: NodeJS.WriteStream): ReturnType<typeof picocolors.createColors> {
  return picocolors.createColors(Boolean(stream.isTTY) && stream.hasColors());
}

export const colours = coloursFor(process.stdout);
export const errorColours = coloursFor(process.stderr);

/** A reader that has seen enough, such as `head`, is no fault. */
export function endQuietlyWhenUnread(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE") process.exit();
      if (stream === process.stdout) console.error(`Could not write the output: ${error.message}`);
      process.exit(1);
    });
  }
}

/** Waits for a slow reader, so that long output does not pile up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Writes a file that the user asked for by its path. */
export function writeResult(path: string, content: Content): Promise<void> {
  return attempt(`write ${path}`, async () => {
    if (kindOfPath(path)) throw new Error("that is the name of a project's file");
    await replaceFile(path, content);
  });
}

/** Names in a project may hold control characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function aligned(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, at) => cells.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  return cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

const PROGRESS_MILLISECONDS = 250;

/** Shows how far long work has come, on a terminal only. */
export function startProgress(label: string): { update(share: number): void; end(): void } {
  let shownAt = Date.now();
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\u001b[K${text}`);
  return {
    update(share) {
      if (Date.now() - shownAt < PROGRESS_MILLISECONDS) return;
      shownAt = Date.now();
      show(`${label} ${Math.floor(share * 100)} %`);
    },
    end: () => void show(""),
  };
}
