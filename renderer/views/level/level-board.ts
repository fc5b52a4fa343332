import { Board, boardFor } from "./board/board.ts";
import { levelSubject } from "./level-subject.ts";
import { levelTools } from "./tools/index.ts";

export function levelBoard(path: string): Board {
  return boardFor(
    path,
    () =>
      new Board(
        levelSubject(path, () => levelBoard(path).refresh()),
        levelTools(path),
      ),
  );
}
