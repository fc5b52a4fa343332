import { Copy, Trash2 } from "lucide-react";
import { runCommand, useCommandList } from "../../../ui/commands/index.ts";
import { IconButton } from "../../../ui/index.ts";

export function SelectionActions() {
  const hasBoard = useCommandList((list) => list.some((command) => command.id === "board.delete"));
  if (!hasBoard) return null;
  return (
    <>
      <IconButton small icon={Copy} label="Duplicate" keys="Mod+D" onClick={() => runCommand("board.duplicate")} />
      <IconButton small icon={Trash2} label="Delete" keys="Delete" onClick={() => runCommand("board.delete")} />
    </>
  );
}
