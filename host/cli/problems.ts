import { join } from "node:path";
import type { Command } from "commander";
import { counted } from "../../common/counted.ts";
import { messageOf } from "../../common/message-of.ts";
import { hasErrors, type Problem } from "../../schemas/problems/problem.ts";
import { colours, errorColours, printable, printJson } from "./output.ts";

/** Problems, and the folder from which their files are named. */
export interface Report {
  problems: readonly Problem[];
  folder: string;
}

/** Thrown by a command that its input stops. */
export class Stopped extends Error {
  constructor(readonly report: Report) {
    super("The input has errors.");
  }
}

export function stopOnErrors(report: Report): void {
  if (hasErrors(report.problems)) throw new Stopped(report);
}

export function problemsAsJson(problems: readonly Problem[]): { problems: Problem[] } {
  return {
    problems: problems.map(({ severity, file, line, column, message }) => ({ severity, file, line, column, message })),
  };
}

/** In the form that terminals and editors turn into links. */
export function problemLines({ problems, folder }: Report, paint = colours): string[] {
  return problems.map(({ severity, file, line, column, message }) => {
    const place = `${printable(folder ? join(folder, file) : file)}:${line}:${column}`;
    return `${paint.bold(place)}: ${(severity === "error" ? paint.red : paint.yellow)(severity)}: ${printable(message)}`;
  });
}

/** The cause always goes to standard error. With --json it is also the command's result. */
export function reportFailure(error: unknown, command: Command | undefined): void {
  const isJson = command?.opts().json === true;
  if (error instanceof Stopped) {
    console.error(problemLines(error.report, errorColours).join("\n"));
    if (isJson) printJson(problemsAsJson(error.report.problems));
    return;
  }
  const message = messageOf(error);
  console.error(`${errorColours.red("error")}: ${printable(message)}`);
  if (isJson)
    printJson({ problems: [{ severity: "error", file: command.args[0] ?? "", line: 1, column: 1, message }] });
}

export function problemTotals(problems: readonly Problem[]): string {
  const errors = problems.filter((problem) => problem.severity === "error").length;
  return `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}.`;
}

const MOST_FAULTS_SHOWN = 20;

/** Tells standard error what goes wrong while agents run. Each fault is told once, as it may recur on every tick. */
export function faultPrinter(): (tick: number, fault: string) => void {
  const shown = new Set<string>();
  return (tick, fault) => {
    if (shown.size > MOST_FAULTS_SHOWN || shown.has(fault)) return;
    shown.add(fault);
    console.error(
      shown.size > MOST_FAULTS_SHOWN ? "Further faults are not shown." : `tick ${tick}: ${printable(fault)}`,
    );
  };
}
