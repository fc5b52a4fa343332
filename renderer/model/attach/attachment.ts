import { create } from "zustand";
import type { LinkAddress } from "../../../host/contract.ts";
import { DEFAULT_LINK_PORT } from "../../../schemas/link.ts";
import { toast } from "../../ui/notices.ts";
import { useDebugging } from "../debugger/state.ts";
import { projectOf, useDocuments } from "../document/index.ts";
import { host } from "../host/index.ts";
import { remember, setting } from "../host/settings.ts";
import { dock, newRunWorker } from "../run/session.ts";
import { divertTo, useRun } from "../run/viewer.ts";
import { AttachedRun } from "./attached-run.ts";
import { type LinkStatus, WAITING } from "./game-run.ts";

/** By a timer, since a window that the game covers gets no animation frames. */
const MILLISECONDS_BETWEEN_PICTURES = 16;

interface Link extends LinkStatus {
  port: number;
  /** None if the host could not listen. */
  listening: LinkAddress | undefined;
}

export const useLink = create<Link>(() => ({ ...WAITING, port: DEFAULT_LINK_PORT, listening: undefined }));

let stopRun: (() => void) | undefined;
/** Rises with each attach and detach, so that the answer to an earlier one is ignored. */
let turn = 0;

function startRun(): void {
  const worker = newRunWorker();
  const run = new AttachedRun(
    {
      askGame: host.askGame,
      show: useRun.setState,
      showStatus: useLink.setState,
      complain: (message) => toast(message, "error"),
    },
    worker,
    useDebugging.getState().breakpoints,
    (pull) => setTimeout(pull, MILLISECONDS_BETWEEN_PICTURES),
  );
  run.obey({ type: "plots", list: useDebugging.getState().plots });
  const takeEdits = () => run.game.edit(projectOf(useDocuments.getState()));
  const unsubscribe = useDocuments.subscribe((now, before) => now.files !== before.files && takeEdits());
  stopRun = () => {
    unsubscribe();
    run.stop();
    worker.terminate();
    stopRun = undefined;
  };
  takeEdits();
  divertTo(run);
  void run.game.run();
}

function rememberedPort(): number {
  const port = setting("linkPort");
  return typeof port === "number" ? port : DEFAULT_LINK_PORT;
}

/** Puts a game in the preview's place, and waits for one to connect. */
export async function attach(port = rememberedPort()): Promise<void> {
  const mine = ++turn;
  stopRun?.();
  const outcome = await host.listenForGame(port);
  if (mine !== turn) return;
  dock();
  remember("linkPort", port);
  remember("attachedFolder", useDocuments.getState().folder);
  if (outcome.ok) {
    useLink.setState({ ...WAITING, port, listening: outcome.value });
    startRun();
  } else {
    void host.stopListeningForGame();
    useLink.setState({ ...WAITING, port, listening: undefined, problem: outcome.message });
    divertTo({ obey() {}, answer: async () => undefined });
  }
}

function leave(): void {
  turn++;
  stopRun?.();
  if (!useRun.getState().isAttached) return;
  void host.stopListeningForGame();
  divertTo(undefined);
}

export function detach(): void {
  remember("attachedFolder", null);
  leave();
}

/** A project that was attached when it was last open attaches again. Gives what to do when it closes. */
export function resumeAttaching(folder: string | undefined): () => void {
  if (folder !== undefined && setting("attachedFolder") === folder) void attach();
  return leave;
}
