import { parentPort, workerData } from "node:worker_threads";
import type { Project } from "../../schemas/project.ts";
import { runTrial, type Trial } from "../../simulator/index.ts";

parentPort?.on("message", (trial: Trial) => parentPort?.postMessage(runTrial(workerData as Project, trial)));
