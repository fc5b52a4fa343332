import { Layers } from "lucide-react";
import { create } from "zustand";
import { IconButton } from "../../ui/index.ts";
import { BoardView } from "./board/board-view.tsx";
import { JumperChoice } from "./jumper-choice.tsx";
import { LayersPanel } from "./layers-panel.tsx";
import { levelBoard } from "./level-board.ts";

const useShowsLayers = create<boolean>(() => false);

export function LevelEditor({ path }: { path: string }) {
  const showsLayers = useShowsLayers();
  const toggle = () => useShowsLayers.setState(!showsLayers, true);
  return (
    <BoardView
      key={path}
      board={levelBoard(path)}
      label="Level canvas"
      actions={
        <>
          <JumperChoice path={path} />
          <IconButton icon={Layers} label="Layers" pressed={showsLayers} onClick={toggle} />
        </>
      }
    >
      {showsLayers && <LayersPanel path={path} />}
    </BoardView>
  );
}
