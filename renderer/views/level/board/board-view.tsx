import { Magnet, Scan } from "lucide-react";
import { Fragment, type ReactNode, useEffect, useMemo } from "react";
import { useDocuments } from "../../../model/document/index.ts";
import { useCommands } from "../../../ui/commands/index.ts";
import { IconButton } from "../../../ui/index.ts";
import type { Board } from "./board.ts";
import { boardCommands, handleCanvasKey } from "./board-commands.ts";
import "./board.css";

interface BoardViewProps {
  board: Board;
  /** The canvas's accessible name. */
  label: string;
  /** More buttons, for under the canvas. */
  actions?: ReactNode;
  /** Stands beside the canvas. */
  children?: ReactNode;
}

function HintLine({ board }: { board: Board }) {
  const { tool, hint, position } = board.useView();
  return (
    <div className="board-hint">
      <strong>{tool.label}</strong>
      <span className="truncate spacer" title={hint}>
        {hint}
      </span>
      <span>{position}</span>
    </div>
  );
}

export function BoardView({ board, label, actions, children }: BoardViewProps) {
  const current = board.useView((view) => view.tool);
  const snaps = board.useView((view) => view.snaps);
  const cursor = board.useView((view) => view.cursor);
  useCommands(useMemo(() => boardCommands(board), [board]));
  useEffect(() => {
    const reveal = ({ revealed } = useDocuments.getState()) => {
      if (revealed?.path === board.subject.path && revealed.id) board.bringIntoView(revealed.id);
    };
    reveal();
    board.refresh();
    return useDocuments.subscribe((now, before) => {
      if (now.revealed !== before.revealed) reveal(now);
      board.refresh();
    });
  }, [board]);

  function releaseSpace(): void {
    board.isSpaceHeld = false;
    board.refresh();
  }

  return (
    <div className="board">
      <div className="board-tools" role="toolbar" aria-label="Tools">
        {board.tools.map((tool, index) => (
          <Fragment key={tool.label}>
            {tool.group !== board.tools[index - 1]?.group && <hr />}
            <IconButton
              icon={tool.icon}
              label={tool.label}
              keys={tool.key}
              pressed={tool === current}
              onClick={() => board.setTool(tool)}
            />
          </Fragment>
        ))}
      </div>
      <div className="board-body">
        <div className="board-canvas">
          <canvas
            ref={board.viewport.attach}
            aria-label={label}
            tabIndex={0}
            style={{ cursor }}
            {...board.pointerHandlers}
            onKeyDown={(event) => {
              if (handleCanvasKey(board, event.nativeEvent)) event.preventDefault();
              board.refresh();
            }}
            onKeyUp={(event) => event.key === " " && releaseSpace()}
            onBlur={releaseSpace}
          />
        </div>
        {children}
      </div>
      <div className="board-foot">
        <HintLine board={board} />{" "}
        <div className="board-actions">
          {actions}
          <IconButton
            icon={Magnet}
            label="Snap to the grid"
            pressed={snaps}
            onClick={() => board.useView.setState({ snaps: !snaps })}
          />
          <IconButton icon={Scan} label="Zoom to fit" keys="F" onClick={() => board.fit()} />
        </div>
      </div>
    </div>
  );
}
