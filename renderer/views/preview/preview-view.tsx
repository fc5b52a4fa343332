import { Layers, List } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import type { AgentView } from "../../../simulator/stage/frame.ts";
import { type RunView, send, useRun } from "../../model/run/viewer.ts";
import type { ToEditor } from "../../model/run/window-link.ts";
import type { Named } from "../../model/world/named.ts";
import { OVERLAYS } from "../../model/world/overlays.ts";
import { IconButton } from "../../ui/button.tsx";
import { Select } from "../../ui/choices.tsx";
import { Menu } from "../../ui/menu.tsx";
import { AgentList } from "./agent-list.tsx";
import { Figures } from "./figures.tsx";
import { Meddle } from "./meddle.tsx";
import { keyHint, PlayerKeys } from "./player-keys.ts";
import { RunNotes, RunObstacle, RunStatus } from "./run-status.tsx";
import { ALL_OVERLAYS, toggleOverlay, useViewOptions } from "./view-options.ts";
import { CameraButtons, useStage } from "./world-picture.tsx";
import "./preview.css";

interface PreviewViewProps {
  named: readonly Named[];
  tellEditor(message: ToEditor): void;
  /** The button that pops it out or docks it. */
  children?: ReactNode;
}

const playerIn = ({ frame }: RunView) => frame?.agents.find((agent) => agent.player && agent.alive);

function WatchPicker({ onPick }: { onPick(agent: AgentView): void }) {
  const watched = useRun((run) => run.watched);
  const ids = useRun(useShallow(({ frame }) => frame?.agents.map((agent) => agent.id) ?? []));
  const choose = (id: string) => {
    const agent = useRun.getState().frame?.agents.find((each) => each.id === id);
    if (agent) onPick(agent);
  };
  const options = ids.map((id) => ({ value: id, label: id }));
  return <Select label="Watched agent" placeholder="No agents" value={watched} options={options} onChange={choose} />;
}

/** The same in the editor's panel and in a window of its own. */
export function PreviewView({ named, tellEditor, children }: PreviewViewProps) {
  function pick({ id, agentType }: AgentView): void {
    send({ type: "watch", agent: id });
    tellEditor({ type: "show-graph", agentType });
  }

  const stage = useStage(pick);
  const [keys] = useState(() => new PlayerKeys((input) => send({ type: "input", input })));
  const { hidden, listsAgents } = useViewOptions();
  const isFlight = useRun((run) => !!run.flight);
  const hint = useRun((run) => {
    const player = run.playing && playerIn(run);
    return player && keyHint(player);
  });
  useEffect(() => stage.highlight(named), [stage, named]);
  useEffect(() => () => keys.releaseAll(), [keys]);

  const overlayItems = ALL_OVERLAYS.map((overlay) => ({
    label: OVERLAYS[overlay],
    checked: !hidden.includes(overlay),
    run: () => toggleOverlay(overlay),
  }));

  return (
    <div className="preview">
      <div className="panel-header preview-bar">
        <h2>{isFlight ? "Map" : "Preview"}</h2>
        <WatchPicker onPick={pick} />
        <span className="spacer" />
        <CameraButtons />
        <hr />
        <Menu items={overlayItems}>
          <IconButton icon={Layers} label="Overlays" />
        </Menu>
        <IconButton
          icon={List}
          label="List the agents"
          pressed={listsAgents}
          onClick={() => useViewOptions.setState({ listsAgents: !listsAgents })}
        />
        {!isFlight && <Meddle />}
        {children}
      </div>
      <div className="preview-stage">
        <canvas
          ref={stage.viewport.attach}
          aria-label="World"
          tabIndex={0}
          onKeyDown={(event) => {
            // Shift alone may be the start of a shortcut, so it is never the key that takes the player over.
            const run = useRun.getState();
            if (event.key === "Shift" && !run.steered) return;
            if (playerIn(run) && keys.press(event)) event.preventDefault();
          }}
          onPointerDown={(event) => stage.grab(event.currentTarget, event.nativeEvent)}
          onKeyUp={(event) => keys.release(event.code)}
          onBlur={() => keys.releaseAll()}
        />
        <RunObstacle onShowProblem={() => tellEditor({ type: "show-problem" })} />
      </div>
      <div className="preview-foot">
        <div className="run-state">
          <RunStatus />
          {hint && (
            <p className="player-hint">
              <span>Click the world to take over the player</span>
              <span>{hint}</span>
            </p>
          )}
        </div>
        <RunNotes>
          <Figures />
        </RunNotes>
      </div>
      <AgentList visible={listsAgents} onPick={pick} />
    </div>
  );
}
