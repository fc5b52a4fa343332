import { create } from "zustand";
import { persist } from "zustand/middleware";
import { OVERLAYS, type Overlay } from "../../model/world/overlays.ts";

/** The camera frames the action, follows the watched agent, shows the whole level, or stays where the user put it. */
export type CameraMode = "action" | "follow" | "level" | "free";

interface ViewOptions {
  /** The overlays that are off. */
  hidden: readonly Overlay[];
  camera: CameraMode;
  listsAgents: boolean;
}

const DEFAULTS: ViewOptions = { hidden: ["weapon", "steering"], camera: "action", listsAgents: false };

export const useViewOptions = create<ViewOptions>()(
  persist(() => DEFAULTS, { name: "sortie.preview", partialize: ({ hidden }) => ({ hidden }) }),
);

export const ALL_OVERLAYS = Object.keys(OVERLAYS) as Overlay[];

export function toggleOverlay(overlay: Overlay): void {
  useViewOptions.setState(({ hidden }) => ({
    hidden: hidden.includes(overlay) ? hidden.filter((each) => each !== overlay) : [...hidden, overlay],
  }));
}
