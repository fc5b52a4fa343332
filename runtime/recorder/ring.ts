import { NUMBER_FORM } from "../../schemas/program/flight.ts";

/** Browsers, workers and Node all have it. The language itself does not. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

const floatBytes = new Uint8Array(8);
const floats = new DataView(floatBytes.buffer);

/** Writes a recording's fields into a fixed number of bytes, where the newest overwrite the oldest. */
export class Ring {
  private bytes: Uint8Array;
  private at = 0;

  /** `lapStart` is the position of the first byte. With a smaller `firstSize`, it takes its memory as it needs it. */
  constructor(
    readonly size: number,
    private lapStart = 0,
    firstSize = size,
  ) {
    this.bytes = new Uint8Array(firstSize);
  }

  /** Counts all bytes that were ever written. */
  get position(): number {
    return this.lapStart + this.at;
  }

  byte(byte: number): void {
    this.bytes[this.at++] = byte;
    if (this.at === this.bytes.length) this.makeRoom();
  }

  count(count: number): void {
    if (count < 128) this.byte(count);
    else this.longCount(count);
  }

  /** It is given where the number lies, since V8 boxes a fraction that is passed to a call. */
  number(numbers: Float64Array, at: number): void {
    const number = numbers[at]!;
    if ((number | 0) === number && (number > 0 || 1 / number > 0)) {
      this.count((number | 0) + NUMBER_FORM.whole);
      return;
    }
    const isShort = Math.fround(number) === number;
    if (isShort) floats.setFloat32(0, number, true);
    else floats.setFloat64(0, number, true);
    this.byte(isShort ? NUMBER_FORM.float32 : NUMBER_FORM.float64);
    for (let i = 0; i < (isShort ? 4 : 8); i++) this.byte(floatBytes[i]!);
  }

  text(text: string): void {
    let isAscii = true;
    for (let i = 0; isAscii && i < text.length; i++) isAscii = text.charCodeAt(i) < 128;
    const encoded = isAscii ? undefined : utf8(text);
    const { length } = encoded ?? text;
    this.count(length);
    for (let i = 0; i < length; i++) this.byte(encoded ? encoded[i]! : text.charCodeAt(i));
  }

  private makeRoom(): void {
    if (this.at === this.size) {
      this.at = 0;
      this.lapStart += this.size;
      return;
    }
    const larger = new Uint8Array(Math.min(this.size, 4 * this.at));
    larger.set(this.bytes);
    this.bytes = larger;
  }

  private longCount(count: number): void {
    let rest = count;
    // Only the largest ids are past what a shift can take.
    for (; rest >= 128; rest = rest < 0x8000_0000 ? rest >> 7 : Math.floor(rest / 128)) this.byte((rest & 127) | 128);
    this.byte(rest);
  }

  /** The bytes between two positions, in the two parts in which they may lie. They must not have been overwritten. */
  between(from: number, to: number): Uint8Array[] {
    const start = (from - this.lapStart + this.size) % this.size;
    const end = start + to - from;
    return [this.bytes.subarray(start, end), this.bytes.subarray(0, Math.max(0, end - this.size))];
  }
}
