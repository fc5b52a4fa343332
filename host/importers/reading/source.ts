import { positionFinder } from "../../../schemas/files/locate.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { type Decoded, decodeText } from "../../files/decode.ts";
import { type Json, readJson } from "./json.ts";
import type { Place, Placed } from "./place.ts";
import { readXml, type Xml } from "./xml.ts";

/** XML may name an encoding that could not be guessed. */
function decode(bytes: Uint8Array): Decoded {
  const decoded = decodeText(bytes);
  const label = decoded.fault && /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(decoded.text)?.[1];
  try {
    return label ? { text: new TextDecoder(label, { fatal: true }).decode(bytes) } : decoded;
  } catch {
    return decoded;
  }
}

function syntaxOf(text: string): Source["syntax"] {
  if (text.includes("\0")) return "binary";
  if (/^\s*</.test(text)) return "xml";
  return /^\s*(\{|\[\s*[[{\]]|\/[/*])/.test(text) ? "json" : "text";
}

/** A file to import, or one that it names. It is parsed when first asked, which throws `Refused` if it is malformed. */
export class Source implements Placed {
  readonly text: string;
  readonly fault: Decoded["fault"];
  readonly syntax: "xml" | "json" | "text" | "binary";
  private positionAt: ReturnType<typeof positionFinder> | undefined;
  private parsedXml: Xml | undefined;
  private parsedJson: Json | undefined;

  constructor(
    readonly path: string,
    bytes: Uint8Array,
  ) {
    const { text, fault } = decode(bytes);
    this.text = text;
    this.fault = fault;
    this.syntax = syntaxOf(text);
  }

  get title(): string {
    return nameOfPath(this.path);
  }

  get place(): Place {
    return this.atLine(1).place;
  }

  get xml(): Xml | undefined {
    if (this.syntax === "xml") this.parsedXml ??= readXml(this.text, (offset) => this.atOffset(offset));
    return this.parsedXml;
  }

  get json(): Json | undefined {
    if (this.syntax === "json") this.parsedJson ??= readJson(this.text, (offset) => this.atOffset(offset));
    return this.parsedJson;
  }

  atLine(line: number): Placed {
    return { place: { file: this.path, line, column: 1 } };
  }

  atOffset(offset: number): Placed {
    this.positionAt ??= positionFinder(this.text);
    return { place: { file: this.path, ...this.positionAt(offset) } };
  }
}
