import { ChevronDown, Crosshair, List, Scan } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import type { AgentView } from "../../../simulator/stage/frame.ts";
import { type RunView, send, useRun } from "../../model/run/viewer.ts";
import type { ToEditor } from "../../model/run/window-link.ts";
import type { Named } from "../../model/world/named.ts";
import { OVERLAYS, type Overlay } from "../../model/world/overlays.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Select } from "../../ui/choices.tsx";
import { Menu } from "../../ui/menu.tsx";
import { AgentList } from "./agent-list.tsx";
import { Meddle } from "./meddle.tsx";
import { keyHint, PlayerKeys } from "./player-keys.ts";
import { RunNotes, RunObstacle, RunStatus } from "./run-status.tsx";
import { Stage } from "./stage.ts";
import { toggleOverlay, useViewOptions } from "./view-options.ts";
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

  const [stage] = useState(() => new Stage(pick));
  const [keys] = useState(() => new PlayerKeys((input) => send({ type: "input", input })));
  const { overlays, follows, listsAgents } = useViewOptions();
  const playable = useRun((run) => (run.playing ? playerIn(run)?.body : undefined));
  useEffect(() => stage.start(), [stage]);
  useEffect(() => stage.highlight(named), [stage, named]);
  useEffect(() => () => keys.releaseAll(), [keys]);

  const overlayItems = (Object.keys(OVERLAYS) as Overlay[]).map((overlay) => ({
    label: OVERLAYS[overlay],
    checked: overlays.includes(overlay),
    run: () => toggleOverlay(overlay),
  }));

  return (
    <div className="preview">
      <div className="preview-bar">
        <WatchPicker onPick={pick} />
        <IconButton
          icon={Crosshair}
          label="Follow the watched agent"
          pressed={follows}
          onClick={() => (follows ? stage.fit() : stage.follow())}
        />
        <IconButton icon={Scan} label="Show the whole level" onClick={() => stage.fit()} />
        <IconButton
          icon={List}
          label="List the agents"
          pressed={listsAgents}
          onClick={() => useViewOptions.setState({ listsAgents: !listsAgents })}
        />
        <Meddle />
        <span className="spacer" />
        <Menu items={overlayItems}>
          <Button variant="ghost">
            Overlays <ChevronDown size={12} aria-hidden />
          </Button>
        </Menu>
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
        {playable && (
          <p className="player-hint">
            <span>Click here to take over the player</span>
            <span>{keyHint(playable)}</span>
          </p>
        )}
        <RunStatus />
        <RunNotes />
        <RunObstacle onShowProblem={() => tellEditor({ type: "show-problem" })} />
      </div>
      <AgentList visible={listsAgents} onPick={pick} />
    </div>
  );
}
