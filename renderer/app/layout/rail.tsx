import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import type { Panels } from "./panel-area.tsx";
import { foldedPanels, setOpen, useScreen } from "./screen.ts";
import type { PanelId } from "./workspaces.ts";

const ORDER: PanelId[] = ["files", "palette", "variables", "inspector", "preview"];

/** A button for each side panel, which folds or unfolds it. `children` stand at the foot. */
export function Rail({ panels, children }: { panels: Panels; children: ReactNode }) {
  const folded = useScreen(useShallow(foldedPanels));
  const maximised = useScreen((screen) => screen.maximised);
  return (
    <div className="rail" role="toolbar" aria-label="Panels" aria-orientation="vertical">
      {ORDER.map((id) => {
        const { title, icon: Icon } = panels[id];
        const isShown = maximised ? maximised === id : !folded.includes(id);
        return (
          <button
            key={id}
            type="button"
            className="rail-button"
            data-opens={id}
            aria-pressed={isShown}
            onClick={() => setOpen(id, !isShown)}
          >
            {Icon && <Icon size={17} aria-hidden />}
            {title}
          </button>
        );
      })}
      <span className="spacer" />
      {children}
    </div>
  );
}
