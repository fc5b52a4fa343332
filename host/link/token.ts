import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { attempt } from "../failure.ts";
import { replaceFile } from "../files/write-whole.ts";

/** Made once for each user and kept, so that a game's code goes on working. Deleting the file gives a new one. */
export async function linkToken(configFolder: string): Promise<string> {
  const file = join(configFolder, "link-token");
  const kept = (await readFile(file, "utf8").catch(() => "")).trim();
  if (/^[\da-f]{32}$/.test(kept)) return kept;
  const token = randomBytes(16).toString("hex");
  await attempt(`keep the link's token in ${file}`, () => replaceFile(file, `${token}\n`, 0o600));
  return token;
}
