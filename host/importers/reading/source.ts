import { positionFinder } from "../../../schemas/files/locate.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { type Decoded, decodeText } from "../../files/decode.ts";
import { type Json, readJson } from "./json.ts";
import { type Place, type Placed, Refused } from "./place.ts";
import { readXml, type Xml } from "./xml.ts";

/** UTF-16 is told by its byte-order mark: where a declaration of it can be read as ASCII, it is untrue. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  return /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16|unicode["'])([\w.:-]+)/i.exec(start)?.[1];
}

function syntaxOf(text: string): Source["syntax"] {
  if (text.includes("\0")) return "binary";
  if (/^\s*</.test(text)) return "xml";
  return /^\s*(\{|\[\s*[[{\]]|\/[/*])/.test(text) ? "json" : "text";
}

/** A file to import, or one that it names. It is parsed when first asked, which throws `Refused` if it is malformed. */
export class Source implements Placed {
  readonly text: string;
  readonly syntax: "xml" | "json" | "text" | "binary";
  private positionAt: ReturnType<typeof positionFinder> | undefined;
  private parsedXml: Xml | undefined;
  private parsedJson: Json | undefined;

  constructor(
    readonly path: string,
    bytes: Uint8Array,
  ) {
    const { text, fault } = this.decode(bytes);
    this.text = text;
    this.syntax = syntaxOf(text);
    if (fault && this.syntax !== "binary") throw new Refused(this.atOffset(fault.offset), fault.message);
  }

  private decode(bytes: Uint8Array): Decoded {
    const encoding = declaredEncoding(bytes);
    try {
      return decodeText(bytes, encoding);
    } catch {
      throw new Refused(this, `This declares the encoding "${encoding}", which is unknown. Save it as UTF-8.`);
    }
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
