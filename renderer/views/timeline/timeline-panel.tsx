import { ChevronDown, Ghost, X, ZoomIn, ZoomOut } from "lucide-react";
import type { ReactNode } from "react";
import { stepCommands } from "../../model/debugger/commands.ts";
import { recordingCommands } from "../../model/debugger/recordings.ts";
import { type Pane, seek, useDebugging } from "../../model/debugger/state.ts";
import { useTrouble } from "../../model/debugger/trouble.ts";
import { secondsAt } from "../../model/run/seconds.ts";
import { send, useRun } from "../../model/run/viewer.ts";
import { type Command, CommandButton, menuItemOf } from "../../ui/commands/index.ts";
import { Button, IconButton, Menu } from "../../ui/index.ts";
import { BreakpointList } from "./breakpoint-list.tsx";
import { CoverageList } from "./coverage-list.tsx";
import { Lanes } from "./lanes.tsx";
import { ProfileList } from "./profile-list.tsx";
import { TroubleList } from "./trouble-list.tsx";
import { useZoom, zoomBy } from "./view.ts";
import "./timeline.css";

const PANES = { trouble: TroubleList, breakpoints: BreakpointList, coverage: CoverageList, profile: ProfileList };

function PaneButton({ pane, count = 0, children }: { pane: Pane; count?: number; children: ReactNode }) {
  const isOpen = useDebugging((state) => state.pane === pane);
  return (
    <Button
      variant="ghost"
      aria-pressed={isOpen}
      onClick={() => useDebugging.setState({ pane: isOpen ? undefined : pane })}
    >
      {children}{" "}
      {count > 0 && (
        <span className="pane-count" data-pane={pane}>
          {count}
        </span>
      )}
    </Button>
  );
}

function GhostChip() {
  const hasGhost = useRun((run) => !!run.ghost);
  const differsAt = useRun((run) => run.ghost?.differsAt);
  if (!hasGhost) return null;
  return (
    <span className="ghost-chip" title="The ghost is the run as it went before your change.">
      <Ghost size={13} aria-hidden />
      {differsAt === undefined ? (
        <span className="truncate">Same as the ghost so far</span>
      ) : (
        <button type="button" className="truncate" onClick={() => seek(differsAt)}>
          Differs from {secondsAt(differsAt)}
        </button>
      )}
      <IconButton small icon={X} label="Dismiss the ghost" onClick={() => send({ type: "dismiss-ghost" })} />
    </span>
  );
}

export function TimelinePanel({ fileCommands = recordingCommands }: { fileCommands?: readonly Command[] }) {
  const troubles = useTrouble()?.open.length;
  const { pane, breakpoints } = useDebugging();
  const isZoomed = useZoom(({ zoom }) => !!zoom);
  // A replay's timings would say nothing of the game's.
  const hasProfile = !useRun((run) => run.isAttached || !!run.flight);
  const Side = pane && (hasProfile || pane !== "profile") ? PANES[pane] : undefined;
  return (
    <section className="timeline" aria-label="Timeline">
      <div className="timeline-bar">
        {stepCommands.map((command) => (
          <CommandButton key={command.id} command={command} />
        ))}
        <IconButton icon={ZoomIn} label="Show less time" onClick={() => zoomBy(2)} />
        <IconButton icon={ZoomOut} label="Show more time" disabled={!isZoomed} onClick={() => zoomBy(0.5)} />
        <GhostChip />
        <span className="spacer" />
        <PaneButton pane="trouble" count={troubles}>
          Trouble
        </PaneButton>
        <PaneButton pane="breakpoints" count={breakpoints.length}>
          Breakpoints
        </PaneButton>
        <PaneButton pane="coverage">Coverage</PaneButton>
        {hasProfile && <PaneButton pane="profile">Profile</PaneButton>}
        {fileCommands.length > 0 && (
          <Menu items={() => fileCommands.map(menuItemOf)}>
            <Button variant="ghost">
              Recording <ChevronDown size={12} aria-hidden />
            </Button>
          </Menu>
        )}
      </div>
      <Lanes />
      {Side && (
        <div className="timeline-pane">
          <Side />
        </div>
      )}
    </section>
  );
}
