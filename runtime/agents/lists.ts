// The operations on lists and tallies. The first argument of each is the variable's number.
import type { Operation } from "../vm/execute.ts";
import type { Runner } from "./runner.ts";

/** One list, wherever it lies: its length, and then its items. A tally's items are an entity and its number. */
class List {
  numbers: Float64Array = new Float64Array(1);
  at = 0;
  capacity = 0;
  /** How many numbers an item is, and how many of those tell it from another. */
  size = 1;
  keySize = 1;

  open(run: Runner, number: number): this {
    const variable = run.program.allVariables[number]!;
    this.numbers = variable.isShared ? run.agent.population.cellOf(run.agent, variable) : run.memory;
    this.at = variable.isShared ? 0 : run.base + variable.slot;
    this.size = variable.itemSize;
    this.keySize = variable.type === "tally" ? 1 : this.size;
    this.capacity = variable.isShared ? (this.numbers.length - 1) / this.size : variable.capacity;
    return this;
  }

  get length(): number {
    return this.numbers[this.at]! | 0;
  }

  startOf(place: number): number {
    return this.at + 1 + place * this.size;
  }

  /** The place of the first item that equals the one in `values` from `from`, or -1. */
  find(values: Float64Array, from: number): number {
    for (let place = 0; place < this.length; place++) {
      let part = 0;
      while (part < this.keySize && this.numbers[this.startOf(place) + part] === values[from + part]) part++;
      if (part === this.keySize) return place;
    }
    return -1;
  }

  /** In a tally, the earliest place with the highest number, or with a `sign` of -1 the lowest. */
  findExtreme(sign: number): number {
    const { numbers } = this;
    let best = 0;
    for (let place = 1; place < this.length; place++) {
      if (sign * numbers[this.startOf(place) + 1]! > sign * numbers[this.startOf(best) + 1]!) best = place;
    }
    return best;
  }

  removeAt(place: number): void {
    const { numbers, size } = this;
    for (let at = this.startOf(place); at < this.startOf(this.length - 1); at++) numbers[at] = numbers[at + size]!;
    numbers[this.at]!--;
  }

  append(values: Float64Array, from: number): void {
    const start = this.startOf(this.length);
    for (let part = 0; part < this.size; part++) this.numbers[start + part] = values[from + part]!;
    this.numbers[this.at]!++;
  }
}

const list = new List();

export const LISTS: Readonly<Record<string, Operation<Runner>>> = {
  count(v, at, _count, run) {
    v[at] = list.open(run, v[at]! | 0).length;
  },
  contains(v, at, _count, run) {
    v[at] = Number(list.open(run, v[at]! | 0).find(v, at + 1) >= 0);
  },
  item(v, at, _count, run) {
    const { length, keySize, numbers } = list.open(run, v[at]! | 0);
    const start = v[at + 1]! >= 1 && v[at + 1]! < length + 1 ? list.startOf((v[at + 1]! | 0) - 1) : -1;
    for (let part = 0; part < keySize; part++) v[at + part] = start < 0 ? 0 : numbers[start + part]!;
  },
  amountOf(v, at, _count, run) {
    const place = list.open(run, v[at]! | 0).find(v, at + 1);
    v[at] = place < 0 ? 0 : list.numbers[list.startOf(place) + 1]!;
  },
  highest(v, at, _count, run) {
    v[at] = list.open(run, v[at]! | 0).length === 0 ? 0 : list.numbers[list.startOf(list.findExtreme(1))]!;
  },
  append(v, at, _count, run) {
    if (list.open(run, v[at]! | 0).length >= list.capacity) list.removeAt(0);
    list.append(v, at + 1);
  },
  remove(v, at, _count, run) {
    const { length } = list.open(run, v[at]! | 0);
    for (let place = list.find(v, at + 1); place >= 0; place = list.find(v, at + 1)) list.removeAt(place);
    v[at] = length - list.length;
  },
  clear(v, at, _count, run) {
    list.open(run, v[at]! | 0).numbers[list.at] = 0;
  },
  tally(v, at, _count, run) {
    const place = list.open(run, v[at]! | 0).find(v, at + 1);
    if (place >= 0) {
      list.numbers[list.startOf(place) + 1]! += v[at + 2]!;
      return;
    }
    if (list.length >= list.capacity) list.removeAt(list.findExtreme(-1));
    list.append(v, at + 1);
  },
};
