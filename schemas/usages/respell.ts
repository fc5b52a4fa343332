import { nameInExpression, textInExpression } from "../expression/tokens.ts";
import { changeAt, renameKey } from "./change-at.ts";
import type { Mention } from "./usage.ts";

const startOf = ({ spelling }: Mention) => (typeof spelling === "object" ? spelling.start : 0);

/** Inner and later places first, so that no change moves one that is still to come. */
export function inRespellingOrder<Item extends Mention>(mentions: readonly Item[]): Item[] {
  return mentions.toSorted((a, b) => b.path.length - a.path.length || startOf(b) - startOf(a));
}

/** A copy of the document in which that one mention says `to`. */
export function respell<Document>(document: Document, { kind, name, path, spelling }: Mention, to: string): Document {
  if (spelling === "value") return changeAt(document, path, () => to);
  if (spelling === "key") return renameKey(document, path, to);
  if (spelling === "source") return changeAt(document, path, () => ({ expr: nameInExpression(to) }));
  if (spelling === "input") return changeAt(document, path.with(-1, to), () => ({ expr: nameInExpression(name) }));
  const spelt = kind === "state" ? textInExpression(to) : nameInExpression(to);
  return changeAt(
    document,
    path,
    (text) => String(text).slice(0, spelling.start) + spelt + String(text).slice(spelling.end),
  );
}
