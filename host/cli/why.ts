import type { Command } from "commander";
import { didYouMean } from "../../common/suggest.ts";
import { Debugger, FlightDebugger } from "../../debugger/index.ts";
import { JSON_OPTION, wholeNumberUpTo } from "./options.ts";
import { aligned, printJson } from "./output.ts";
import { loadRecording, RECORDING_ARGUMENT } from "./recordings.ts";

interface WhyOptions {
  agent: string;
  tick: number;
  node?: string;
  json?: boolean;
}

async function why(path: string, { agent, tick, node, json }: WhyOptions): Promise<void> {
  const recording = await loadRecording(path, tick);
  const isFlight = recording instanceof FlightDebugger;
  const ticks = isFlight ? recording.timeline.end : recording.ticks;
  if (tick >= ticks)
    throw new Error(
      `The recording has no tick ${tick}: ${ticks > 0 ? `its ticks are 0 to ${ticks - 1}` : "it is empty"}.`,
    );
  // A game's logs know an agent by its number alone.
  const isNumber = isFlight && /^\d+$/.test(agent);
  const named = isNumber ? [...recording.timeline.lanes.keys()].find((name) => name.endsWith(`-${agent}`)) : undefined;
  const all = (isFlight ? recording : Debugger.of(recording)).inquiry.why(named ?? agent, tick);
  const reasons = all.filter(({ id }) => node === undefined || id === node);
  if (node !== undefined && reasons.length === 0) {
    throw new Error(
      `${agent} has no node, state or transition "${node}".${didYouMean(
        node,
        all.map(({ id }) => id),
      )}`,
    );
  }
  if (json) printJson({ reasons: reasons.map(({ tested: _tested, ...reason }) => reason) });
  else if (reasons.length === 0) console.log("That agent has no behaviour.");
  else console.log(aligned(reasons.map(({ active, id, text }) => [active ? "●" : "○", id, text])).join("\n"));
}

export function addWhyCommand(program: Command): void {
  program
    .command("why")
    .description("say why each node, state and transition was or was not active in one tick")
    .argument(...RECORDING_ARGUMENT)
    .requiredOption("--agent <id>", "whose behaviour")
    .requiredOption("--tick <n>", "counted from 0", wholeNumberUpTo(Number.MAX_SAFE_INTEGER))
    .option("--node <id>", "only this node, state or transition")
    .option(...JSON_OPTION)
    .action(why);
}
