import { ChevronDown, ChevronUp, type LucideIcon, Maximize2, Minimize2, Minus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "../../ui/index.ts";
import { DividerHandle } from "./divider-handle.tsx";
import { arrangementOf, foldedPanels, setOpen, toggleMaximised, useScreen } from "./screen.ts";
import { layoutOf, type PanelId } from "./workspaces.ts";
import "./layout.css";

export const MAXIMISE_KEYS = "Shift+Space";

export interface Panel {
  title: string;
  /** A panel with an icon folds to the rail. */
  icon?: LucideIcon;
  /** One element for good, so that a change of layout renders no panel again. */
  content: ReactElement;
}

export type Panels = Record<PanelId, Panel>;

export function MaximiseButton({ id, title }: { id: PanelId; title: string }) {
  const isMaximised = useScreen(({ maximised }) => maximised === id);
  return (
    <IconButton
      small
      icon={isMaximised ? Minimize2 : Maximize2}
      label={isMaximised ? "Restore the panels" : `Maximise ${title}`}
      keys={MAXIMISE_KEYS}
      onClick={() => toggleMaximised(id)}
    />
  );
}

export function FoldReportsButton() {
  const isFolded = useScreen((screen) => foldedPanels(screen).includes("reports"));
  const isFixed = useScreen(
    ({ workspace, room, maximised }) => !!maximised || layoutOf(workspace, room).fixed.includes("reports"),
  );
  if (isFixed) return null;
  return (
    <IconButton
      small
      icon={isFolded ? ChevronUp : ChevronDown}
      label={isFolded ? "Unfold the bottom panel" : "Fold the bottom panel"}
      onClick={() => setOpen("reports", isFolded)}
    />
  );
}

/** A side panel under its title. */
export function Titled({ id, title, children }: { id: PanelId; title: string; children: ReactNode }) {
  return (
    <>
      <div className="panel-header">
        <h2 className="spacer">{title}</h2>
        <MaximiseButton id={id} title={title} />
        <IconButton small icon={Minus} label="Fold to the rail" onClick={() => setOpen(id, false)} />
      </div>
      <div className="panel-body">{children}</div>
    </>
  );
}

function measure(area: HTMLDivElement): () => void {
  const update = () => useScreen.setState({ room: { width: area.clientWidth, height: area.clientHeight } });
  const observer = new ResizeObserver(() => flushSync(update));
  update();
  observer.observe(area);
  return () => observer.disconnect();
}

/** The panels are siblings in every workspace and only their places change, so each keeps its state. */
export function PanelArea({ panels }: { panels: Panels }) {
  const screen = useScreen();
  const { room, maximised, workspace } = screen;
  const { panels: places, dividers } = arrangementOf(screen);
  return (
    <div ref={measure} className="panel-area" data-workspace={workspace}>
      {Object.entries(panels).map(([id, { content }]) => {
        const place = id === maximised ? { left: 0, top: 0, ...room } : places.get(id);
        if (!place || room.width === 0) return null;
        return (
          <div key={id} className="panel" data-panel={id} style={place} inert={!!maximised && id !== maximised}>
            {content}
          </div>
        );
      })}
      {!maximised && dividers.map((divider) => <DividerHandle key={divider.id} divider={divider} />)}
    </div>
  );
}
