import { type Command, InvalidArgumentError } from "commander";
import { counted } from "../../common/counted.ts";
import { writeRecording } from "../../debugger/index.ts";
import { scenarioNames } from "../../schemas/project.ts";
import { agentsInWords, type MergedAlarm, Simulation, TroubleSpotter, troubleAmong } from "../../simulator/index.ts";
import { type RunSummary, secondsInWords, TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";
import { checkedProject, requireName } from "./inputs.ts";
import { JSON_OPTION, LAST_SEED, wholeNumberUpTo } from "./options.ts";
import { aligned, colours, errorColours, printable, printJson, startProgress, writeResult } from "./output.ts";
import { writePositions } from "./positions.ts";
import { faultPrinter, problemLines, stopOnErrors } from "./problems.ts";

interface RunOptions {
  scenario?: string;
  seed: number;
  seconds?: number;
  level?: string;
  positions?: string;
  record?: string;
  json?: boolean;
}

const MOST_SECONDS = 1_000_000;

function parseSeconds(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be a number from 0 to ${MOST_SECONDS}, such as 2.5.`);
}

function printSummary(scenario: string, { seed, ticks, checksum, agents }: RunSummary): void {
  const length = `${Number((ticks / TICKS_PER_SECOND).toFixed(2))} s (${counted(ticks, "tick")})`;
  console.log(`${colours.bold(printable(scenario))}, seed ${seed}: ${length}, checksum ${checksum}`);
  const rows = agents.map(({ id, agentType, alive, x, y, visited, metrics }) => {
    const notable = Object.entries(metrics).filter(([, value]) => value);
    const figures = notable.map(([name, value]) => `${name} ${Number(value?.toFixed(2))}`);
    const place = `${x.toFixed(1)}, ${y.toFixed(1)}`;
    return [id, agentType, alive ? "yes" : "no", place, figures.join(", "), visited.join(", ")];
  });
  const [heading = "", ...lines] = aligned([["Agent", "Type", "Alive", "Ends at", "Metrics", "Visited"], ...rows]);
  if (lines.length > 0) console.log(["", colours.dim(heading), ...lines].join("\n"));
}

function printTrouble(trouble: readonly MergedAlarm[]): void {
  if (trouble.length > 0) console.log(`\n${colours.bold("Trouble")}`);
  for (const alarm of trouble) {
    const { tick, element, text } = alarm;
    console.log(
      printable(`${secondsInWords(tick)}, ${agentsInWords(alarm)}, at ${element.behaviour} › ${element.id}: ${text}`),
    );
  }
}

/** Runs the simulation as it is iterated. Yields what `look` gives at the start and after each tick. */
function* play<Seen>(spotter: TroubleSpotter, ticks: number, look: () => Seen): Generator<Seen> {
  const { simulation } = spotter;
  const progress = startProgress("Simulating");
  const printFault = faultPrinter();
  yield look();
  for (let tick = 0; tick < ticks; tick++) {
    simulation.step();
    spotter.stepped();
    yield look();
    for (const { kind, agent, text, tick: at } of simulation.drainLog()) {
      if (kind === "error" || kind === "warning") printFault(at, `${kind} in ${agent}: ${text}`);
    }
    progress.update(tick / ticks);
  }
  progress.end();
}

async function run(path: string, options: RunOptions): Promise<void> {
  const { project, ...report } = await checkedProject(path);
  stopOnErrors(report);
  if (!options.json) for (const line of problemLines(report, errorColours)) console.error(line);
  const scenarios = scenarioNames(project);
  const scenario = requireName("scenario", options.scenario ?? scenarios[0], scenarios);
  const level =
    options.level === undefined ? undefined : requireName("level", options.level, [...project.level.keys()]);
  const simulation = new Simulation(project, { scenario, seed: options.seed, level, explains: true });
  const spotter = new TroubleSpotter(simulation);
  const ticks = options.seconds === undefined ? simulation.length : Math.round(options.seconds * TICKS_PER_SECOND);

  const { positions } = options;
  if (positions === undefined) for (const _ of play(spotter, ticks, () => undefined));
  else
    await writePositions(
      positions,
      play(spotter, ticks, () => simulation.frame()),
    );
  if (options.record !== undefined) {
    const run = { project, options: { scenario, seed: options.seed, level }, interventions: [] };
    await writeResult(options.record, writeRecording({ ...run, ticks, checksum: simulation.checksum() }));
  }

  const trouble = troubleAmong(spotter.alarms, project);
  if (options.json) {
    const entries = trouble.map(({ kind, agent, element, tick, text, others }) => ({
      kind,
      agent,
      ...element,
      tick,
      text,
      others,
    }));
    printJson({ ...simulation.summary(), trouble: entries });
  } else {
    printSummary(scenario, simulation.summary());
    printTrouble(trouble);
  }
}

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("simulate a scenario with no window")
    .argument("<project>", "a project's folder")
    .option("--scenario <name>", "which one (default: the first)")
    .option("--seed <n>", "the same seed gives the same run", wholeNumberUpTo(LAST_SEED), 1)
    .option("--seconds <s>", "how long (default: the scenario's length)", parseSeconds)
    .option("--level <name>", "use this level and its start positions")
    .option("--record <file>", "write a recording, for `replay`, `why` and the editor")
    .option("--positions <file>", "write each agent's position on each tick, as CSV")
    .option(...JSON_OPTION)
    .action(run);
}
