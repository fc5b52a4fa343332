import { messageOf } from "../../../common/message-of.ts";
import type { Recording } from "../../../debugger/index.ts";
import type { Scenario } from "../../../schemas/formats/scenario.ts";
import { toast } from "../../ui/notices.ts";
import { editProject, openTab, pathOfName, projectOf, useDocuments } from "../document/index.ts";
import { askRun } from "../run/viewer.ts";

function scenarioOf(recording: Recording): Promise<Scenario> {
  const worker = new Worker(new URL("./playtest.worker.ts", import.meta.url), { type: "module" });
  return new Promise<Scenario>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Scenario>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage([projectOf(useDocuments.getState()), recording]);
  }).finally(() => worker.terminate());
}

function addScenario(scenario: Scenario): void {
  let number = 1;
  while (pathOfName(useDocuments.getState(), "scenario", `playtest-${number}`)) number++;
  const name = `Playtest ${number}`;
  let path = "";
  const isAdded = editProject("Save playtest", (files) => {
    path = files.create("scenario", `playtest-${number}`, { ...scenario, name });
  });
  if (!isAdded) return;
  openTab(path);
  const count = scenario.checks?.length ?? 0;
  toast(`Added “${name}”, with ${count} suggested ${count === 1 ? "check" : "checks"}.`);
}

export async function savePlaytest(): Promise<void> {
  const { folder } = useDocuments.getState();
  const recording = await askRun("recording");
  if (!recording) return;
  toast("Trying the playtest on 20 seeds, to find checks that hold…");
  try {
    const scenario = await scenarioOf(recording);
    if (useDocuments.getState().folder === folder) addScenario(scenario);
  } catch (error) {
    toast(`The playtest was not saved. ${messageOf(error)}`, "error");
  }
}
