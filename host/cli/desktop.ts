import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { messageOf } from "../../common/message-of.ts";

/** An exit with a fault within this time means that the desktop app cannot run here. */
const START_MILLISECONDS = 10_000;
/** Its last words may arrive after its exit. A crash reporter can hold the pipe open for much longer. */
const LAST_WORDS_MILLISECONDS = 500;
const MOST_CHARACTERS_KEPT = 16_000;

export interface Ending {
  /** The exit code, or the signal that ended it. */
  status: number | string;
  milliseconds: number;
  /** The start of what it wrote to its standard error. */
  errors: string;
}

const shellQuoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** Why the desktop app did not start, and what would mend that. Nothing if it did start. */
export function whyNotStarted({ status, milliseconds, errors }: Ending, binary: string): string | undefined {
  if (status === 0) return undefined;
  // Ubuntu's crash reporter may take its time over this abort, so the clock does not count.
  if (/SUID sandbox helper|No usable sandbox/.test(errors)) {
    const helper = shellQuoted(join(dirname(binary), "chrome-sandbox"));
    return [
      "This system does not let Electron set up its sandbox, as is usual from Ubuntu 24.04 on. To allow it, run this once:",
      `  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`,
    ].join("\n");
  }
  if (milliseconds > START_MILLISECONDS) return undefined;
  if (/Missing X server|cannot open display/i.test(errors)) return "There is no display.";
  const library = /error while loading shared libraries: ([^:\s]+)/.exec(errors)?.[1];
  if (library) return `Electron needs the system library ${library}, which is not installed.`;
  return `Electron ended at once, with ${typeof status === "number" ? `exit code ${status}` : status}.`;
}

/** Runs the desktop app until it ends. Resolves to the reason if it could not start. */
export async function runDesktop(binary: string, args: string[]): Promise<string | undefined> {
  const startedAt = Date.now();
  // Terminals inside Electron apps set this, and it would make the binary act as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary, args, { stdio: ["inherit", "inherit", "pipe"], env });
  const closed = new Promise((resolve) => child.on("close", resolve));
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    process.stderr.write(text);
    if (errors.length < MOST_CHARACTERS_KEPT) errors += text;
  });
  try {
    const [code, signal] = await once(child, "exit");
    const milliseconds = Date.now() - startedAt;
    await Promise.race([closed, setTimeout(LAST_WORDS_MILLISECONDS)]);
    return whyNotStarted({ status: code ?? signal, milliseconds, errors }, binary);
  } catch (error) {
    return `Electron could not be run: ${messageOf(error)}`;
  } finally {
    child.stderr.destroy();
  }
}
