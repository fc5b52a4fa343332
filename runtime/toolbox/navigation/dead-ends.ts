/** Passages one tile wide that lead nowhere else. There is one way along them, so they need no search. */
export class DeadEnds {
  /** The next tile on the way out. */
  private readonly exits: Int32Array;
  /** From 1, at the tips, and always higher further out. Tiles in no dead end have the highest rank. */
  private readonly ranks: Int32Array;

  /** Clears them from `free`, a grid with a blocked border. */
  constructor(free: Uint8Array, width: number) {
    this.exits = new Int32Array(free.length);
    this.ranks = new Int32Array(free.length).fill(free.length);
    let rank = 0;
    for (let tip = 0; tip < free.length; tip++) {
      let tile = tip;
      while (free[tile] && free[tile - 1]! + free[tile + 1]! + free[tile - width]! + free[tile + width]! === 1) {
        free[tile] = 0;
        this.ranks[tile] = ++rank;
        this.exits[tile] = tile + (free[tile - 1] ? -1 : free[tile + 1] ? 1 : free[tile - width] ? -width : width);
        tile = this.exits[tile]!;
      }
    }
  }

  /** Walks two tiles outwards until they meet, or are both out. */
  leave(from: number, to: number): { start: number; goal: number; steps: number } {
    const { exits, ranks } = this;
    let [start, goal, steps] = [from, to, 0];
    for (; ranks[start] !== ranks[goal]; steps++) {
      if (ranks[start]! < ranks[goal]!) start = exits[start]!;
      else goal = exits[goal]!;
    }
    return { start, goal, steps };
  }
}
