import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { IMPORT_LIMITS } from "../../../schemas/problems/limits.ts";
import { Entry } from "./entry.ts";
import { type Place, type Placed, Refused } from "./place.ts";

type Locate = (offset: number) => Placed;

// Characters for private use, which stand for a bare < or & in an attribute while it is parsed.
const LESS = "\uF8F0";
const AMPERSAND = "\uF8F1";

export class Xml extends Entry {
  /** Without its namespace's prefix. */
  readonly tag: string;
  readonly prefix: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: Xml[] = [];
  /** The text directly inside it, trimmed. */
  readonly content: string;
  private readonly offset: number;

  constructor(
    element: XmlElement,
    private readonly at: Locate,
  ) {
    super();
    const colon = element.name.lastIndexOf(":");
    this.tag = element.name.slice(colon + 1);
    this.prefix = element.name.slice(0, Math.max(colon, 0));
    this.offset = element.start;
    const restored = (value: string) => value.replaceAll(LESS, "<").replaceAll(AMPERSAND, "&");
    this.attributes = new Map(Object.entries(element.attributes).map(([name, value]) => [name, restored(value)]));
    let content = "";
    for (const child of element.children) {
      if (child instanceof XmlElement) this.children.push(new Xml(child, at));
      else if (child instanceof XmlText) content += child.text;
    }
    this.content = content.trim();
  }

  get place(): Place {
    return this.at(this.offset).place;
  }

  get fullTag(): string {
    return this.prefix ? `${this.prefix}:${this.tag}` : this.tag;
  }

  text(name: string): string | undefined {
    return this.attributes.get(name);
  }

  all(tag: string): Xml[] {
    return this.children.filter((child) => child.tag === tag);
  }

  first(tag: string): Xml | undefined {
    return this.children.find((child) => child.tag === tag);
  }
}

/** A tag's parts are bounded, as each takes room on the stack. */
const MARKUP =
  /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<\?[\s\S]*?(?:\?>|$)|<!ENTITY|<!|<(?:[^>"']+|"[^"]*"?|'[^']*'?){0,2001}>?/g;

/**
 * The parser recurses, so depth is measured first. On the way, what other tools' lax parsers let people write is made
 * legal without moving anything: "--" in comments, a declaration that is not first, and "a < b && c" in attributes.
 */
function prepared(text: string, at: Locate): string {
  let depth = 0;
  let elements = 0;
  return text.replace(MARKUP, (markup: string, offset: number) => {
    if (markup === "<!ENTITY") {
      throw new Refused(
        at(offset),
        "Sortie does not expand XML entities, as they can grow without limit. Write them out.",
      );
    }
    const isComment = markup.startsWith("<!--") && markup.endsWith("-->");
    if (isComment || (markup.startsWith("<?") && markup.endsWith("?>"))) return " ".repeat(markup.length);
    if (/^<[!?]/.test(markup)) return markup;
    if (!markup.endsWith(">") && offset + markup.length < text.length) {
      throw new Refused(at(offset), "This tag is not closed, or has over 1000 attributes.");
    }
    if (markup.startsWith("</")) depth = Math.max(0, depth - 1);
    else if (++elements > IMPORT_LIMITS.xmlElements) {
      throw new Refused(at(offset), `This has over ${IMPORT_LIMITS.xmlElements} elements, the most that Sortie reads.`);
    } else if (!markup.endsWith("/>") && ++depth > IMPORT_LIMITS.depth) {
      throw new Refused(at(offset), `This is nested over ${IMPORT_LIMITS.depth} deep.`);
    }
    return markup.replace(/"[^"]*"|'[^']*'/g, (value) =>
      value.replaceAll("<", LESS).replace(/&(?!#?\w+;)/g, AMPERSAND),
    );
  });
}

export function readXml(text: string, at: Locate): Xml {
  try {
    return new Xml(parseXml(prepared(text, at), { includeOffsets: true }).root as XmlElement, at);
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new Refused(at(error.pos), `This XML is malformed. ${error.message.split(" (line ")[0]}.`);
  }
}
