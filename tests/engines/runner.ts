// Gives jobs to a runtime. An answer has `lines`, or says why the job was `refused`, or how the runner `crashed`.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { messageOf } from "../../common/message-of.ts";
import { playJob } from "../conformance/play-job.ts";
import { missingTools } from "./tools.ts";

const SECONDS_FOR_A_JOB = 60;

export const javaScriptRunner = {
  async play(job) {
    try {
      return { lines: playJob(job) };
    } catch (error) {
      return { refused: messageOf(error) };
    }
  },
  close() {},
};

/** One process serves many jobs. After a crash, the next job starts another. */
export class PortRunner {
  /** Builds the port's runner, unless that has been done. */
  constructor({ tools, runner }) {
    const missing = missingTools(tools);
    if (missing.length > 0)
      throw new Error(`This runtime needs ${missing.join(" and ")}. Install it, or add it to PATH.`);
    this.command = runner();
  }

  #start() {
    const child = spawn(this.command[0], this.command.slice(1));
    const started = { child, errors: "", answers: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
    started.ended = new Promise((done) => child.on("close", (code, signal) => done(signal ?? `code ${code}`)));
    child.stderr.on("data", (chunk) => {
      started.errors += chunk;
    });
    // A runner that has died is noticed by its missing answer.
    child.stdin.on("error", () => {});
    return started;
  }

  /** One job at a time. */
  async play(job) {
    this.process ??= this.#start();
    const { child, answers, ended } = this.process;
    const timer = setTimeout(() => child.kill("SIGKILL"), 1000 * SECONDS_FOR_A_JOB);
    child.stdin.write(`${JSON.stringify(job)}\n`);
    const { done, value } = await answers.next();
    clearTimeout(timer);
    if (!done) return JSON.parse(value);
    const how = child.killed ? `hung for ${SECONDS_FOR_A_JOB} s` : `ended with ${await ended}`;
    const crashed = `the runner ${how}. ${this.process.errors.slice(0, 2000)}`;
    this.process = undefined;
    return { crashed };
  }

  close() {
    this.process?.child.stdin.end();
    this.process = undefined;
  }
}
