/** A binary heap that gives back the item of least priority. */
export class Queue<T extends { priority: number }> {
  private readonly items: T[] = [];

  push(item: T): void {
    let at = this.items.length;
    while (at > 0) {
      const parent = this.items[(at - 1) >> 1] as T;
      if (parent.priority <= item.priority) break;
      this.items[at] = parent;
      at = (at - 1) >> 1;
    }
    this.items[at] = item;
  }

  pop(): T | undefined {
    const { items } = this;
    const first = items[0];
    const last = items.pop();
    if (!last || items.length === 0) return first;
    const priorityAt = (index: number) => items[index]?.priority ?? Infinity;
    let at = 0;
    for (;;) {
      const child = 2 * at + (priorityAt(2 * at + 2) < priorityAt(2 * at + 1) ? 2 : 1);
      if (priorityAt(child) >= last.priority) break;
      items[at] = items[child] as T;
      at = child;
    }
    items[at] = last;
    return first;
  }
}
