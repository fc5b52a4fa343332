import { onTestFinished, vi } from "vitest";
import { Session } from "../../host/session/session.ts";
import { scratch } from "../host/scratch.ts";

/** The editor's documents without its views. Each call gives a store of its own, as each tab has. */
export async function newEditor() {
  vi.resetModules();
  const modules = {
    ...(await import("../../renderer/model/document/index.ts")),
    ...(await import("../../renderer/model/document/clash-question.ts")),
    ...(await import("../../renderer/model/recovery/keeper.ts")),
    ...(await import("../../renderer/model/recovery/restore.ts")),
    ...(await import("../../renderer/ui/notices.ts")),
    ...(await import("../../renderer/ui/pending.ts")),
  };

  /** With a host of its own, whose watcher tells it nothing: it looks at the disk only to save, or on `refresh`. */
  async function open(folder) {
    const session = new Session({ samplesFolder: "", configFolder: scratch() }, () => {});
    const calls = ["readFiles", "saveFiles", "keepCopy", "keepDraft", "drafts"];
    const host = Object.fromEntries(calls.map((name) => [name, (argument) => session.call(name, argument)]));
    modules.loadProject((await session.call("openProject", folder)).value);
    await session.stopWatching();
    const { refresh, stop } = modules.followDisk(host);
    const editor = {
      ...modules,
      host,
      refresh,
      state: modules.useDocuments.getState,
      document: (path) => editor.state().files.get(path)?.document,
      edit: (path, recipe) => modules.editFile(editor.state().files.get(path).kind, path, "Edit", recipe),
      save: () => modules.saveProject(host),
      /** Replies to each question about a clash. By default it dismisses them. */
      answer: (_question) => undefined,
      asked: [],
    };
    const stopAnswering = modules.useClashQuestion.subscribe(({ question }) => {
      if (!question) return;
      editor.asked.push(question);
      question.reply(editor.answer(question));
    });
    onTestFinished(() => [stop(), stopAnswering()]);
    return editor;
  }
  return { open };
}
