import { resolve } from "node:path";

/** The project on a command line. Chromium's switches may come anywhere; unpackaged, the app's own folder comes first. */
export function projectInArguments(argv: readonly string[], isPackaged: boolean, cwd: string): string | undefined {
  const path = argv.slice(1).filter((argument) => !argument.startsWith("-"))[isPackaged ? 0 : 1];
  return path ? resolve(cwd, path) : undefined;
}

/** The project that a second instance passed with its request for the lock. */
export function projectInHandover(data: unknown): string | undefined {
  const project = (data as { project?: unknown } | null | undefined)?.project;
  return typeof project === "string" ? project : undefined;
}
