import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export interface Decoded {
  text: string;
  /** The first place in `text` that stands for bytes which are no character. */
  fault?: { offset: number; message: string };
}

export const REPLACEMENT_CHARACTER = "\uFFFD";

/** A byte-order mark outranks `declared`. Invalid bytes are a fault, and the rest of the text is given so that it can be repaired. */
export function decodeText(bytes: Uint8Array, declared = "utf-8"): Decoded {
  const encoding = getBOMEncoding(bytes) ?? declared;
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    const message = `This character is not valid ${encoding.toUpperCase()}; the file may be in another encoding, such as Windows-1252. Save it as UTF-8, or type the character again.`;
    return { text, fault: { offset: text.indexOf(REPLACEMENT_CHARACTER), message } };
  }
}
