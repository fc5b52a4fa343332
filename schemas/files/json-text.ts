import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { setOwn } from "../../common/records.ts";
import { FILE_LIMITS } from "../problems/limits.ts";

export type ParsedJson =
  { ok: true; value: unknown; hasComments: boolean } | { ok: false; offset: number; message: string };

const CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'This is not JSON. Names and text need straight double quotes (").',
  InvalidNumberFormat: "This number is malformed.",
  PropertyNameExpected: "A field name in double quotes is missing here.",
  ValueExpected: "A value is missing here.",
  ColonExpected: "A colon is missing here.",
  CommaExpected: "A comma is missing before this.",
  CloseBraceExpected: 'A closing "}" is missing here.',
  CloseBracketExpected: 'A closing "]" is missing here.',
  EndOfFileExpected: "There is more text after the end of the document.",
  InvalidCommentToken: "This comment is malformed.",
  UnexpectedEndOfComment: "This comment is never closed.",
  UnexpectedEndOfString: "This text has no closing quote.",
  UnexpectedEndOfNumber: "This number is cut short.",
  InvalidUnicode: "This text has a malformed \\u escape.",
  InvalidEscapeCharacter: "This text has an unknown escape. Write a backslash as \\\\.",
  InvalidCharacter: "This text holds a control character, such as a tab. Write it as an escape.",
  "<unknown ParseErrorCode>": "This is not JSON.",
};

const KNOWN_SLIPS: [RegExp, string][] = [
  [/^(<{7}|={7}|>{7})/, "A merge conflict is unresolved here."],
  [/^(NaN|-?Infinity)/, "JSON has no NaN or Infinity. Write a plain number."],
  [/^```/, "This is a Markdown fence. Take it out, and the one that closes it."],
];

class Refusal extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

export function withoutByteOrderMark(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** Reads JSON as people save it, with comments and trailing commas. Stops at the first fault, since the rest follow from it. */
export function parseJson(text: string, most: { jsonHolders: number; jsonItems: number } = FILE_LIMITS): ParsedJson {
  if (text.trim() === "") return { ok: false, offset: 0, message: "The file is empty." };
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  const sizes = [0];
  let holders = 0;
  let key = "";
  let hasComments = false;

  function add(value: unknown, offset: number): void {
    const size = (sizes[open.length - 1] ?? 0) + 1;
    if (size > most.jsonItems)
      throw new Refusal(offset, `This is past the ${most.jsonItems} items that a list may have.`);
    sizes[open.length - 1] = size;
    const holder = open.at(-1) ?? top;
    if (Array.isArray(holder)) holder.push(value);
    else if (key === "__proto__") setOwn(holder, key, value);
    else holder[key] = value;
  }
  function begin(holder: unknown[] | Record<string, unknown>, offset: number): void {
    if (open.length > FILE_LIMITS.jsonDepth)
      throw new Refusal(offset, `This is nested over ${FILE_LIMITS.jsonDepth} deep.`);
    if (++holders > most.jsonHolders)
      throw new Refusal(offset, `This is past the ${most.jsonHolders} objects and lists that a file may have.`);
    add(holder, offset);
    sizes[open.length] = 0;
    open.push(holder);
  }
  function refuse(code: ParseErrorCode, offset: number): never {
    const known = KNOWN_SLIPS.find(([pattern]) => pattern.test(text.slice(offset, offset + 9)));
    throw new Refusal(offset, known?.[1] ?? CAUSES[printParseErrorCode(code)]);
  }

  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin({}, offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty(name, offset) {
          if (Object.hasOwn(open.at(-1) ?? top, name)) throw new Refusal(offset, `"${name}" is given twice.`);
          key = name;
        },
        onLiteralValue(value: unknown, offset) {
          if (typeof value === "number" && !Number.isFinite(value)) {
            throw new Refusal(offset, "This number is too large.");
          }
          add(value, offset);
        },
        onComment() {
          hasComments = true;
        },
        onError: refuse,
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, offset: error.offset, message: error.message };
    throw error;
  }
  return { ok: true, value: top[0], hasComments };
}
