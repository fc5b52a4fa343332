import { isRecord } from "../../common/records.ts";

/** Anything in a document that has an id: a node, state, transition, level object, slot and so on. */
export type Element = Record<string, unknown> & { id: string };

export function hasId(value: unknown): value is Element {
  return isRecord(value) && typeof value.id === "string";
}

/** Both must be in canonical form, which fixes the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The elements of one version of a document, wherever they lie in it. */
export class Elements {
  readonly byId = new Map<string, Element>();
  /** Ids that several elements have, and that therefore identify none. */
  readonly repeated = new Set<string>();
  /** For each id, the element and field that hold it. */
  readonly holders = new Map<string, string>();

  constructor(document: unknown) {
    this.add(document, "");
  }

  private add(value: unknown, holder: string): void {
    if (Array.isArray(value)) for (const item of value) this.add(item, holder);
    if (!isRecord(value)) return;
    if (hasId(value)) {
      if (this.byId.has(value.id)) this.repeated.add(value.id);
      this.byId.set(value.id, value);
      this.holders.set(value.id, holder);
    }
    for (const [key, field] of Object.entries(value)) this.add(field, `${hasId(value) ? value.id : holder}/${key}`);
  }
}
