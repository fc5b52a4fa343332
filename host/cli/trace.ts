import { type Command, Option } from "commander";
import { messageOf } from "../../common/message-of.ts";
import { locate } from "../../schemas/files/locate.ts";
import { readJsonAs } from "../../schemas/files/read.ts";
import { FORMATS } from "../../schemas/formats/kinds.ts";
import { type TraceScript, traceScriptSchema } from "../../schemas/formats/trace-script.ts";
import { type Finding, hasErrors } from "../../schemas/problems/problem.ts";
import { traceBehaviour } from "../../simulator/index.ts";
import { readTextFile } from "../files/read-folder.ts";
import { checkedFile } from "./inputs.ts";
import { printLine } from "./output.ts";
import { faultPrinter, Stopped } from "./problems.ts";

/** The runtime knows nothing of the script, so its refusal to set a variable is placed by the name that it quotes. */
function refusedSetting({ steps = [] }: TraceScript, tick: number, message: string): Finding | undefined {
  const [asked = ""] = message.split("Did you mean");
  const paths = steps.flatMap((step, index) =>
    Object.keys(step.tick === tick ? (step.set ?? {}) : {}).map((name) => ["steps", index, "set", name]),
  );
  const path = paths.findLast((each) => asked.includes(`"${each.at(-1)}"`));
  return path && { severity: "error", message, path };
}

async function trace(path: string, { script: scriptPath }: { script: string }): Promise<void> {
  const { text, problem } = await readTextFile(scriptPath, scriptPath);
  const script = problem ? { value: undefined, problems: [problem] } : readJsonAs(traceScriptSchema, scriptPath, text);
  const { file, project, ...report } = await checkedFile(path, script.value?.dimensions);
  if (file.kind !== "behaviour")
    throw new Error(`${path} is a Sortie ${FORMATS[file.kind].label} file, not a behaviour.`);
  const problems = [...report.problems, ...script.problems];
  if (!script.value || hasErrors(problems)) throw new Stopped({ ...report, problems });
  const printFault = faultPrinter();
  const lines = traceBehaviour(project, file.name, script.value, ({ severity, element, message }, tick) =>
    printFault(tick, `${severity}${element ? ` in "${element.id}"` : ""}: ${message}`),
  );
  let tick = 0;
  try {
    for (const line of lines) {
      await printLine(JSON.stringify(line));
      tick = line.tick + 1;
    }
  } catch (error) {
    const finding = refusedSetting(script.value, tick, messageOf(error));
    throw finding ? new Stopped({ ...report, problems: locate(scriptPath, text, [finding]) }) : error;
  }
}

export function addTraceCommand(program: Command): void {
  program
    .command("trace")
    .description("run one agent, or a team, with no world, and print a JSON line for each tick")
    .argument("<behaviour>", "a behaviour's file")
    .requiredOption("--script <file>", "how many ticks to run, and what to set and send on each")
    .addOption(new Option("--json").default(true).hideHelp())
    .action(trace);
}
