import { Play, RotateCcw, StepForward } from "lucide-react";
import type { Command } from "../../ui/commands/command.ts";
import { type RunView, send, useRun } from "./viewer.ts";

export const TRANSPORT_KEYS = { play: "Mod+Enter", step: "Mod+.", restart: "Mod+Shift+Enter" };

export const canRun = ({ scenario, error, isAttached, flight, frame }: RunView): boolean =>
  isAttached || flight ? frame !== undefined : scenario !== undefined && error === undefined;

/** Whether what is shown can be changed: a game can only in the present, and its recording never. */
export const canChange = ({ isAttached, flight }: RunView): boolean => !flight || (isAttached && flight.isFollowing);

/** For what needs a run that can be played again. */
export const isPreviewing = (): boolean => !useRun.getState().isAttached;

const shared = { menu: "Preview", enabled: () => canRun(useRun.getState()) } as const;

export const transportCommands: readonly Command[] = [
  {
    ...shared,
    id: "preview.play",
    label: "Play or pause",
    icon: Play,
    keys: [TRANSPORT_KEYS.play],
    whileTyping: true,
    run: () => send({ type: useRun.getState().playing ? "pause" : "play" }),
  },
  {
    ...shared,
    id: "preview.step",
    label: "Step",
    icon: StepForward,
    keys: [TRANSPORT_KEYS.step],
    run: () => send({ type: "step" }),
  },
  {
    id: "preview.restart",
    label: "Restart",
    menu: "Preview",
    icon: RotateCcw,
    keys: [TRANSPORT_KEYS.restart],
    enabled: isPreviewing,
    whileTyping: true,
    run: () => send({ type: "restart" }),
  },
];
