// Users' names as C++: an identifier that is safe and its own, and a literal that holds the name exactly.
import type { ValueType } from "../../schemas/formats/values.ts";
import { camelCase, identifiersFor } from "./identifiers.ts";

const KEYWORDS = `alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const consteval constexpr
  constinit continue decltype default delete do double else enum explicit export extern false final float for friend goto if import
  inline int long module mutable namespace new noexcept not nullptr operator or override private protected public register requires
  return short signed sizeof static struct switch template this throw true try typedef typeid typename typeof union unsigned using
  virtual void volatile while xor`;

/** Those of the C library, compilers, Windows, Apple, Qt and Unreal. Our identifiers never start with a capital, as most macros do. */
const MACROS = `assert errno stdin stdout stderr offsetof setjmp alloca environ complex imaginary noreturn major minor makedev
  isnan isinf isfinite isnormal signbit isascii toascii bzero htonl htons ntohl ntohs timezone daylight linux unix sun mips sparc i386
  min max near far small hyper pascal cdecl interface nil emit signals slots foreach forever
  check checkf checkSlow checkfSlow checkCode checkNoEntry checkNoReentry checkNoRecursion verify verifyf verifySlow require
  ensure ensureMsgf ensureAlways ensureAlwaysMsgf unimplemented`;

const RESERVED = `${KEYWORDS} ${MACROS}`.split(/\s+/);

/** Accents go. A letter that has no form in ASCII is written by its number, as `u4e2d`. */
function inAscii(word: string): string {
  const plain = word.normalize("NFKD").replace(/\p{Mark}/gu, "");
  return plain.replace(/[^A-Za-z0-9]/gu, (letter) => `u${letter.codePointAt(0)?.toString(16)}`);
}

/** For the names of one namespace or class. */
export const cppIdentifiers = (names: readonly string[]): ((name: string) => string) =>
  identifiersFor(names, { style: (words) => camelCase(words.map(inAscii)), reserved: RESERVED });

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

/** In full, since a user's name may hide `std` or `sortie`. */
export const CPP_TYPES: Readonly<Record<ValueType, string>> = {
  number: "double",
  boolean: "bool",
  text: "::std::string_view",
  point: "::sortie::Point",
  entity: "::sortie::Entity",
};

export const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);
