import { counted } from "../../../common/counted.ts";
import { messageOf } from "../../../common/message-of.ts";
import type { Playtest, Recording } from "../../../debugger/index.ts";
import { toast } from "../../ui/notices.ts";
import { editProject, openTab, pathOfName, projectOf, useDocuments } from "../document/index.ts";
import { askRun, useRun } from "../run/viewer.ts";

function playtestOf(recording: Recording): Promise<Playtest> {
  const worker = new Worker(new URL("./playtest.worker.ts", import.meta.url), { type: "module" });
  return new Promise<Playtest>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Playtest>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage([projectOf(useDocuments.getState()), recording, useRun.getState().variation]);
  }).finally(() => worker.terminate());
}

function addPlaytest({ scenario, agentTypes, caveats }: Playtest): void {
  let number = 1;
  while (pathOfName(useDocuments.getState(), "scenario", `playtest-${number}`)) number++;
  const name = `Playtest ${number}`;
  let path = "";
  const isAdded = editProject("Save playtest", (files) => {
    for (const [typeName, type] of agentTypes) files.create("agent", typeName, type);
    path = files.create("scenario", `playtest-${number}`, { ...scenario, name });
  });
  if (!isAdded) return;
  openTab(path);
  const count = scenario.checks?.length ?? 0;
  const types = Array.from(agentTypes.values(), (type) => `The varied limits are in the agent type “${type.name}”.`);
  toast([`Added “${name}”, with ${counted(count, "suggested check")}.`, ...types, ...caveats].join(" "));
}

export async function savePlaytest(): Promise<void> {
  const { folder } = useDocuments.getState();
  const recording = await askRun("recording");
  if (!recording) return;
  toast("Trying the playtest on 20 seeds, to find checks that hold…");
  try {
    const playtest = await playtestOf(recording);
    if (useDocuments.getState().folder === folder) addPlaytest(playtest);
  } catch (error) {
    toast(`The playtest was not saved. ${messageOf(error)}`, "error");
  }
}
