import type { ChildProcess } from "node:child_process";

/** The address that a starting `sortie open` prints. */
export function printedUrl(server: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = "";
    function onOutput(chunk: Buffer) {
      output += chunk;
      const url = /(http:\/\/\S+)\s/.exec(output)?.[1];
      if (url) resolve(url);
    }
    server.stdout.on("data", onOutput);
    server.stderr.on("data", onOutput);
    server.on("close", () => reject(new Error(`sortie open ended:\n${output}`)));
  });
}
