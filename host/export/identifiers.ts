// Users' names as identifiers, for any language of the C family.
import { createHash } from "node:crypto";

export interface Naming {
  /** Joins the words of a name. */
  style(words: string[]): string;
  /** Keywords, and whatever else stands in the same scope. */
  reserved?: Iterable<string>;
  /** The letters and digits that an identifier may hold. By default those of every script. */
  words?: RegExp;
}

/** C# takes no letter beyond the first 65,536. */
const WORDS = /(?:(?![\u{10000}-\u{10FFFF}])[\p{L}\p{Nd}])+/gu;

const withFirst = (word: string, change: (letter: string) => string) => change(word.slice(0, 1)) + word.slice(1);

export const pascalCase = (words: string[]): string =>
  words.map((word) => withFirst(word, (letter) => letter.toUpperCase().replace(/\P{L}(?<!\p{Nd})/gu, ""))).join("");

export const camelCase = (words: string[]): string =>
  withFirst(pascalCase(words), (letter) => letter.toLowerCase().slice(0, 1));

/**
 * Gives each of `names` an identifier of its own. Where two would be the same, or one is reserved, each ends in a hash of
 * its name. So adding a name can stop the game's code from compiling, but can never make it mean another variable.
 */
export function identifiersFor(names: readonly string[], naming: Naming): (name: string) => string {
  const plain = (name: string) =>
    naming.style(name.normalize("NFC").match(naming.words ?? WORDS) ?? []).replace(/^(?=\p{Nd})/u, "_");
  const uses = new Map(Array.from([...(naming.reserved ?? []), ""], (word) => [word, 1]));
  for (const name of new Set(names)) uses.set(plain(name), (uses.get(plain(name)) ?? 0) + 1);
  const hashOf = (name: string) => createHash("sha256").update(JSON.stringify(name)).digest("hex").slice(0, 6);
  return (name) => (uses.get(plain(name)) === 1 ? plain(name) : `${plain(name)}_${hashOf(name)}`);
}
