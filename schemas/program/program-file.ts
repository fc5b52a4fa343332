// An export's `programs.txt`: words between white space, which any language can read with no library. docs/porting.md has
// its grammar.
import type { FunctionSpec, NodeSpec, SenseSpec } from "../catalogue/specs.ts";
import type { Bundle } from "../formats/bundle-types.ts";
import { PROGRAM_VERSION, type Program } from "./program.ts";

export const PROGRAMS_FORMAT = "sortie.programs";

/** Describes the nodes, senses and functions that are not in the programs. A port gives this to an editor that attaches. */
export interface Supplied {
  nodes: NodeSpec[];
  /** With the senses that something reads, and those that every port has. */
  bodies: { type: string; senses: Record<string, SenseSpec> }[];
  functions: FunctionSpec[];
  senses: Record<string, SenseSpec>;
}

/** A bundle with its behaviours compiled. */
export interface ProgramFile<LevelName extends string = string, AgentTypeName extends string = string>
  extends Omit<Bundle<LevelName, AgentTypeName>, "format" | "version" | "behaviours"> {
  programs: Record<string, Program>;
  supplied?: Supplied;
  /** The bundle's `behaviours`. A game only passes them on, in its recordings, so that the editor can draw and explain them. */
  behavioursJson: string;
}

const WORDS_IN_A_LINE = 30;

/** 32-bit FNV-1a over the words, each followed by one space. It tells a damaged file; it is no defence against forgery. */
function checksumOf(words: readonly string[]): string {
  let hash = 0x811c9dc5;
  for (const word of words) {
    for (let at = 0; at <= word.length; at++) hash = Math.imul(hash ^ (word.charCodeAt(at) || 32), 0x01000193);
  }
  return String(hash >>> 0);
}

const bits = new DataView(new ArrayBuffer(8));

function addWords(value: unknown, words: string[]): void {
  if (typeof value === "string") {
    // Half of a surrogate pair has no form in UTF-8.
    words.push(`'${encodeURIComponent(value.replace(/\p{Surrogate}/gu, "\uFFFD"))}`);
  } else if (typeof value === "number" && (value | 0) !== value) {
    bits.setFloat64(0, value);
    words.push(`#${bits.getBigUint64(0).toString(16).padStart(16, "0")}`);
  } else if (Array.isArray(value)) {
    words.push(`[${value.length}`);
    for (const item of value) addWords(item, words);
  } else if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).filter(([, held]) => held !== undefined);
    words.push(`{${fields.length}`);
    for (const part of fields.flat()) addWords(part, words);
  } else words.push(String(value));
}

export function writeProgramFile(file: ProgramFile): string {
  const words: string[] = [];
  addWords(file, words);
  const lines = [`${PROGRAMS_FORMAT} ${PROGRAM_VERSION} ${checksumOf(words)}`];
  for (let at = 0; at < words.length; at += WORDS_IN_A_LINE)
    lines.push(words.slice(at, at + WORDS_IN_A_LINE).join(" "));
  return `${lines.join("\n")}\n`;
}

/** Throws, with a sentence for the game's programmer, unless it is a whole file of this version. */
export function readProgramFile(text: unknown): ProgramFile {
  // Trimming also takes off a byte-order mark.
  const [format, version, checksum, ...words] = String(text).trim().split(/\s+/);
  if (format !== PROGRAMS_FORMAT)
    throw new Error('These are not Sortie programs. Give the text of the programs.txt that "sortie export" writes.');
  if (version !== String(PROGRAM_VERSION))
    throw new Error(
      `The programs have version ${version}, and this runtime reads ${PROGRAM_VERSION}. Export them with the same Sortie.`,
    );
  if (checksum !== checksumOf(words)) throw new Error("The programs are damaged or cut off. Export them again.");
  let next = 0;
  function read(): unknown {
    const word = words[next++] ?? "";
    const rest = word.slice(1);
    const length = Math.min(Number(rest), words.length - next);
    if (word[0] === "'") return decodeURIComponent(rest);
    if (word[0] === "[") return Array.from({ length }, read);
    if (word[0] === "{") return Object.fromEntries(Array.from({ length }, () => [read(), read()]));
    if (word[0] !== "#") return JSON.parse(word);
    bits.setBigUint64(0, BigInt(`0x${rest}`));
    return bits.getFloat64(0);
  }
  return read() as ProgramFile;
}
