/** Whole numbers, smallest priority first. It keeps its storage between searches. */
export class MinHeap {
  private items = new Int32Array(256);
  private priorities = new Float64Array(256);
  size = 0;

  push(item: number, priority: number): void {
    if (this.size === this.items.length) this.grow();
    const { items, priorities } = this;
    let place = this.size++;
    while (place > 0 && priorities[(place - 1) >> 1]! > priority) {
      items[place] = items[(place - 1) >> 1]!;
      priorities[place] = priorities[(place - 1) >> 1]!;
      place = (place - 1) >> 1;
    }
    items[place] = item;
    priorities[place] = priority;
  }

  pop(): number {
    const { items, priorities } = this;
    const smallest = items[0]!;
    const last = --this.size;
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (child + 1 < last && priorities[child + 1]! < priorities[child]!) child++;
      if (priorities[child]! >= priorities[last]!) break;
      items[place] = items[child]!;
      priorities[place] = priorities[child]!;
      place = child;
    }
    items[place] = items[last]!;
    priorities[place] = priorities[last]!;
    return smallest;
  }

  private grow(): void {
    const items = new Int32Array(this.size * 2);
    const priorities = new Float64Array(this.size * 2);
    items.set(this.items);
    priorities.set(this.priorities);
    this.items = items;
    this.priorities = priorities;
  }
}
