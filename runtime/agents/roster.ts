interface Member {
  readonly id: number;
  /** Below 0 once it is removed. */
  readonly base: number;
}

/** Agents in order of id. Removing one takes no time: it stays in the list, marked, until enough have gone to pack it. */
export class Roster<Agent extends Member> {
  /** It may hold removed agents. Packing makes another list, so a loop over this one is not upset by removals. */
  list: Agent[] = [];
  private removed = 0;

  get size(): number {
    return this.list.length - this.removed;
  }

  get living(): Agent[] {
    if (this.removed > 0) this.pack();
    return this.list;
  }

  find(id: number): Agent | undefined {
    const agent = this.list[this.placeOf(id)];
    return agent?.id === id && agent.base >= 0 ? agent : undefined;
  }

  add(agent: Agent): void {
    const place = this.placeOf(agent.id);
    const takesOver = this.list[place]?.id === agent.id;
    this.list.splice(place, Number(takesOver), agent);
    if (takesOver) this.removed--;
  }

  /** To be called once one of its agents has been marked as removed. */
  noteRemoval(): void {
    if (++this.removed > this.size) this.pack();
  }

  /** Where the first agent with this id or a higher one stands in `list`. */
  placeOf(id: number): number {
    let low = 0;
    let high = this.list.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.list[middle]!.id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private pack(): void {
    this.list = this.list.filter(({ base }) => base >= 0);
    this.removed = 0;
  }
}
