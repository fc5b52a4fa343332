import type { Command } from "commander";
import { counted } from "../../common/counted.ts";
import { OLD_CHECKSUM, replay } from "../../debugger/index.ts";
import { JSON_OPTION, wholeNumberUpTo } from "./options.ts";
import { colours, printJson, startProgress } from "./output.ts";
import { loadRecording } from "./recordings.ts";

async function replayFile(path: string, { from, json }: { from?: number; json?: boolean }): Promise<void> {
  const recording = await loadRecording(path);
  const { ticks } = recording;
  if (from !== undefined && from > ticks)
    throw new Error(`--from ${from} is past the recording's end, at tick ${ticks}.`);
  const progress = startProgress("Replaying");
  const checksum = replay(recording, from, (tick) => progress.update(tick / ticks));
  progress.end();
  if (recording.checksum === undefined) {
    if (json) return printJson({ ticks, checksum, matches: null, why: OLD_CHECKSUM });
    return console.log(`${counted(ticks, "tick")}, checksum ${checksum}. ${OLD_CHECKSUM}`);
  }
  const matches = checksum === recording.checksum;
  if (!matches) process.exitCode = 1;
  if (json) return printJson({ ticks, checksum, matches });
  const verdict = matches ? colours.green("as recorded") : colours.red(`but ${recording.checksum} was recorded`);
  console.log(`${counted(ticks, "tick")}, checksum ${checksum}, ${verdict}.`);
}

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("run a recording again, and compare its checksum")
    .argument("<recording>", "a file from `run --record` or the editor")
    .option("--from <tick>", "go on from a snapshot restored at this tick", wholeNumberUpTo(Number.MAX_SAFE_INTEGER))
    .option(...JSON_OPTION)
    .action(replayFile);
}
