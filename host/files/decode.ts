export interface Decoded {
  text: string;
  /** The first place in `text` that stands for bytes which are no character. */
  fault?: { offset: number; message: string };
}

export const REPLACEMENT_CHARACTER = "\uFFFD";

type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** JSON starts with an ASCII character, so with no byte-order mark the zero bytes tell the encoding. */
function encodingOf([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

function isUtf32(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && ((bytes[0] === 0 && bytes[1] === 0) || (bytes[2] === 0 && bytes[3] === 0));
}

/** The text so far, or nothing if the bytes hold a fault. They may end in the middle of a character. */
function decodeStart(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

/** A search, as the text may also hold replacement characters that were saved on purpose. */
function offsetOfFault(bytes: Uint8Array, encoding: Encoding): number {
  let good = 0;
  let bad = bytes.length + 1;
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (decodeStart(bytes.subarray(0, middle), encoding) === undefined) bad = middle;
    else good = middle;
  }
  return decodeStart(bytes.subarray(0, good), encoding)?.length ?? 0;
}

/** Reads UTF-8 and UTF-16, with or without a byte-order mark. Other encodings cannot be told apart, so are not guessed. */
export function decodeText(bytes: Uint8Array): Decoded {
  if (isUtf32(bytes)) {
    return { text: "", fault: { offset: 0, message: "This file is not UTF-8 or UTF-16 text. Save it as UTF-8." } };
  }
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    const name = encoding === "utf-8" ? "UTF-8" : "UTF-16";
    const message = `This character is not valid ${name}; the file may be in another encoding, such as Windows-1252. Save it as UTF-8, or type the character again.`;
    return {
      text: new TextDecoder(encoding).decode(bytes),
      fault: { offset: offsetOfFault(bytes, encoding), message },
    };
  }
}
