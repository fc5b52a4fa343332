import { type Place, type Placed, quoted, Refused } from "./place.ts";

/** The number that a text spells in decimals, if it does. */
export function numberIn(text: string): number | undefined {
  const isNumber = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text.trim()) && Number.isFinite(Number(text));
  return isNumber ? Number(text) : undefined;
}

/** An XML element or a JSON object, so that one reader serves a format that is saved as either. */
export abstract class Entry implements Placed {
  abstract readonly place: Place;

  /** An attribute or a plain field. */
  abstract text(name: string): string | undefined;

  number(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined || text === "") return undefined;
    return numberIn(text) ?? this.refuse(`"${name}" must be a number, not ${quoted(text)}.`);
  }

  /** A number that must be there, and above 0. */
  size(name: string): number {
    const size = this.number(name) ?? this.refuse(`"${name}" is missing.`);
    return size > 0 ? size : this.refuse(`"${name}" must be above 0, not ${size}.`);
  }

  flag(name: string): boolean {
    return /^(true|1)$/i.test(this.text(name) ?? "");
  }

  refuse(message: string): never {
    throw new Refused(this, message);
  }
}
