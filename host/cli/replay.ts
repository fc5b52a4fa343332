import type { Command } from "commander";
import { counted } from "../../common/counted.ts";
import { FlightDebugger, OLD_CHECKSUM, replay } from "../../debugger/index.ts";
import { JSON_OPTION, wholeNumberUpTo } from "./options.ts";
import { colours, printJson, startProgress } from "./output.ts";
import { loadRecording, RECORDING_ARGUMENT } from "./recordings.ts";

const MOST_AGENTS_NAMED = 20;
const MOST_DEPARTURES_SHOWN = 10;

function reportFlight({ timeline, flight, departures, agentTicks, unexplained }: FlightDebugger, json = false): void {
  const [ticks, agents, isCut] = [timeline.end, [...timeline.lanes.keys()], !flight.isWhole];
  // The command line counts ticks from 0.
  const first = departures.first.map((each) => ({ ...each, tick: each.tick - 1 }));
  const matches = departures.count === 0;
  if (!matches) process.exitCode = 1;
  if (json) {
    printJson({ ticks, agents, agentTicks, isCut, matches, departures: first, unexplained });
    return;
  }
  const verdict = matches
    ? colours.green("as recorded")
    : colours.red(`but ${counted(departures.count, "tick")} went otherwise`);
  console.log(`${counted(ticks, "tick")} of ${counted(agents.length, "agent")}, ${verdict}.`);
  const others = agents.length > MOST_AGENTS_NAMED ? ` and ${agents.length - MOST_AGENTS_NAMED} more` : "";
  if (agents.length > 0) console.log(`Agents: ${agents.slice(0, MOST_AGENTS_NAMED).join(", ")}${others}.`);
  for (const { tick, agent, text } of first.slice(0, MOST_DEPARTURES_SHOWN))
    console.log(`Tick ${tick}, ${agent}: ${text}.`);
  for (const sentence of unexplained) console.log(sentence);
  if (isCut) console.log("The file is cut off, and was read up to the cut.");
}

async function replayFile(path: string, { from, json }: { from?: number; json?: boolean }): Promise<void> {
  const recording = await loadRecording(path);
  if (recording instanceof FlightDebugger) {
    if (from !== undefined)
      throw new Error("--from is for the preview's recordings. A game's is checked at every tick.");
    return reportFlight(recording, json);
  }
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
    .description("run a recording again, and check that it goes as it did")
    .argument(...RECORDING_ARGUMENT)
    .option("--from <tick>", "go on from a snapshot restored at this tick", wholeNumberUpTo(Number.MAX_SAFE_INTEGER))
    .option(...JSON_OPTION)
    .action(replayFile);
}
