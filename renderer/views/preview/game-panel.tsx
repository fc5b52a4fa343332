import { Radio, Unplug } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { LINK_LIMITS } from "../../../schemas/link.ts";
import type { AgentView } from "../../../simulator/stage/frame.ts";
import { detach, useLink } from "../../model/attach/attachment.ts";
import { documentOf, openTab, pathOfName, useDocuments } from "../../model/document/index.ts";
import { secondsAt } from "../../model/run/seconds.ts";
import { type RunView, send, useRun } from "../../model/run/viewer.ts";
import { Button } from "../../ui/index.ts";
import { AgentList } from "./agent-list.tsx";
import { Instructions } from "./instructions.tsx";
import { Meddle } from "./meddle.tsx";
import { PlayButtons } from "./transport.tsx";
import { CameraButtons, useStage } from "./world-picture.tsx";
import "./attach.css";

const STATES = { waiting: "No game attached", attached: "Attached to a game", silent: "The game is not answering" };

function showGraph(behaviour: string | undefined): void {
  const path = pathOfName(useDocuments.getState(), "behaviour", behaviour);
  if (path) openTab(path);
}

function pick({ id, agentType: behaviour }: AgentView): void {
  send({ type: "watch", agent: id });
  showGraph(behaviour);
}

const isInPast = ({ flight }: RunView) => flight?.isFollowing === false;

function goLive(): void {
  send({ type: "seek", tick: Infinity });
  send({ type: "play" });
}

export function GameTransport() {
  const state = useLink((link) => link.state);
  const isRewound = useRun(isInPast);
  // Someone who is looking at a graph when a game connects wants the graph that is running.
  useEffect(
    () =>
      useRun.subscribe(({ inspection }, before) => {
        const documents = useDocuments.getState();
        const isAtGraph = !documents.activeTab || documentOf(documents, "behaviour", documents.activeTab);
        if (inspection && !before.frame && isAtGraph) showGraph(inspection.behaviour);
      }),
    [],
  );
  return (
    <div className="transport" role="toolbar" aria-label="Run">
      <span className="link-state" role="status" aria-label="Link" data-state={state}>
        {STATES[state]}
      </span>
      <PlayButtons />
      <Button icon={Radio} tooltip="Go to the present, and let the game run on" disabled={!isRewound} onClick={goLive}>
        Live
      </Button>
      <Button icon={Unplug} tooltip="Go back to the preview. The game runs on." onClick={detach}>
        Detach
      </Button>
    </div>
  );
}

function GameStatus() {
  const time = useRun((run) => {
    const [playing, paused] = isInPast(run) ? ["Replaying", "Rewound to"] : ["Playing", "Paused at"];
    return `${run.playing ? playing : paused} ${secondsAt(run.frame?.tick ?? 0)}`;
  });
  const rewoundCount = useRun((run) => (isInPast(run) ? run.frame?.agents.length : undefined));
  const present = useLink((link) => link.agentCount);
  const count = rewoundCount ?? present;
  const listed = count > LINK_LIMITS.agents ? `, ${LINK_LIMITS.agents} listed` : "";
  return (
    <span className="game-status truncate" role="timer" aria-label="Game status">
      {time} <span className="muted">· {count === 1 ? "1 agent" : `${count} agents${listed}`}</span>
    </span>
  );
}

function GameNotes() {
  const hit = useRun((run) => run.hit?.text);
  const remark = useRun((run) => run.remark);
  const { refusedEdit, unsent, unheeded, runsEdits, strangers, problem } = useLink();
  return (
    <div className="game-notes" aria-live="polite">
      {hit && <p data-kind="hit">Breakpoint: {hit}.</p>}
      {remark && <p>{remark}</p>}
      {problem && <p>{problem}</p>}
      {refusedEdit && <p>The game runs on without your latest edits. {refusedEdit}</p>}
      {unsent && <p>The game does not have your edits to {unsent}. Export, and restart it.</p>}
      {unheeded && <p>The game has your edits to {unheeded}, but may not show them yet: its link has no onReload.</p>}
      {runsEdits && <p data-kind="done">The game is running your edits. Export to keep them in it.</p>}
      {strangers && <p>This project has no graph for: {strangers}. Is it the game's project?</p>}
    </div>
  );
}

function GameMap() {
  const stage = useStage(pick);
  return (
    <div className="preview-stage">
      <canvas
        ref={stage.viewport.attach}
        aria-label="Map"
        onPointerDown={(event) => stage.grab(event.currentTarget, event.nativeEvent)}
      />
    </div>
  );
}

/** In the preview's place. */
export function GamePanel({ corner }: { corner: ReactNode }) {
  const hasMap = useRun((run) => !!run.level);
  if (useLink((link) => link.state === "waiting")) {
    return (
      <>
        <div className="panel-header">
          <h2 className="spacer">Game</h2>
          {corner}
        </div>
        <Instructions />
      </>
    );
  }
  return (
    <div className="preview game-panel">
      <div className="panel-header preview-bar">
        <GameStatus />
        <span className="spacer" />
        {hasMap && <CameraButtons />}
        <Meddle />
        {corner}
      </div>
      {hasMap && <GameMap />}
      <AgentList visible onPick={pick} />
      <GameNotes />
    </div>
  );
}
