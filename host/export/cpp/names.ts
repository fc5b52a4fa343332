// Users' names as C++: each becomes an identifier that is safe and its own, and a literal that holds it exactly.
import { compareText } from "../../../common/records.ts";

const KEYWORDS = `alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const consteval constexpr
  constinit continue decltype default delete do double else enum explicit export extern false final float for friend goto if import
  inline int long module mutable namespace new noexcept not nullptr operator or override private protected public register requires
  return short signed sizeof static struct switch template this throw true try typedef typeid typename typeof union unsigned using
  virtual void volatile while xor`;

/** Those of the C library, compilers, Windows, Apple, Qt and Unreal that an identifier of ours could be. None starts with a capital. */
const MACROS = `assert errno stdin stdout stderr offsetof setjmp alloca environ complex imaginary noreturn major minor makedev
  isnan isinf isfinite isnormal signbit isascii toascii bzero htonl htons ntohl ntohs timezone daylight linux unix sun mips sparc i386
  min max near far small hyper pascal cdecl interface nil emit signals slots foreach forever
  check checkf checkSlow checkfSlow checkCode checkNoEntry checkNoReentry checkNoRecursion verify verifyf verifySlow require
  ensure ensureMsgf ensureAlways ensureAlwaysMsgf unimplemented`;

const RESERVED = new Set(`${KEYWORDS} ${MACROS}`.split(/\s+/));

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** In camelCase and ASCII. A letter that has no form there is written by its number, as `u4E2D`. */
function spelled(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{Mark}/gu, "");
  const words = (plain.match(/[A-Za-z0-9]+|[^\0-\x7f]/gu) ?? []).map((word) => {
    if (word > "\x7f") return `u${word.codePointAt(0)?.toString(16).toUpperCase()}`;
    return word === word.toUpperCase() ? word.toLowerCase() : word;
  });
  const joined = words.map(capitalised).join("");
  return /^[A-Z]/.test(joined) ? joined.charAt(0).toLowerCase() + joined.slice(1) : `name${joined}`;
}

/** The identifiers of one namespace or class. */
export class Scope {
  private readonly taken: Set<string>;

  constructor(taken: readonly string[] = []) {
    this.taken = new Set(taken);
  }

  /** A keyword or macro gets `_` after it, and one that is taken gets `_2`, `_3` and so on. */
  claim(name: string): string {
    const wanted = spelled(name);
    let identifier = RESERVED.has(wanted) ? `${wanted}_` : wanted;
    for (let count = 2; this.taken.has(identifier); count++) identifier = `${wanted}_${count}`;
    this.taken.add(identifier);
    return identifier;
  }

  /** Sorted. A name that is an identifier already goes first, so that a later `has-ammo` cannot take the place of `hasAmmo`. */
  claimAll(names: Iterable<string>): Map<string, string> {
    const sorted = [...new Set(names)].sort(compareText);
    const exactFirst = sorted.toSorted((a, b) => Number(spelled(b) === b) - Number(spelled(a) === a));
    const claimed = new Map(exactFirst.map((name) => [name, this.claim(name)]));
    return new Map(sorted.map((name) => [name, claimed.get(name) ?? ""]));
  }
}

/** Only in ASCII, so that no compiler's idea of the file's encoding matters. `?` could start a trigraph. */
export function literal(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const letters = Array.from(bytes, (byte) => {
    const letter = String.fromCharCode(byte);
    if ('"\\?'.includes(letter)) return `\\${letter}`;
    return byte >= 0x20 && byte < 0x7f ? letter : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return text.includes("\0") ? `::std::string_view("${letters.join("")}", ${bytes.length})` : `"${letters.join("")}"`;
}
