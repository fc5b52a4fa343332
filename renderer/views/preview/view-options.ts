import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Overlay } from "../../model/world/overlays.ts";

interface ViewOptions {
  overlays: readonly Overlay[];
  follows: boolean;
  listsAgents: boolean;
}

const DEFAULTS: ViewOptions = {
  overlays: ["state", "sight", "path", "working", "slots", "trail"],
  follows: false,
  listsAgents: false,
};

export const useViewOptions = create<ViewOptions>()(
  persist(() => DEFAULTS, { name: "sortie.preview", partialize: ({ overlays }) => ({ overlays }) }),
);

export function toggleOverlay(overlay: Overlay): void {
  useViewOptions.setState(({ overlays }) => ({
    overlays: overlays.includes(overlay) ? overlays.filter((each) => each !== overlay) : [...overlays, overlay],
  }));
}
