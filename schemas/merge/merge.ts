// A three-way merge of two versions of a document that both started from `base`. What only one side changed is taken
// from that side. Elements are matched by id across the whole document, so one side may move what the other edits.
import { getOwn, isRecord } from "../../common/records.ts";
import { shareAgentRenames } from "./agent-renames.ts";
import { type Element, Elements, hasId, isSame } from "./elements.ts";
import { interleave, leadingSide, mergeGrid, mergeSequence, type Side } from "./lists.ts";
import { separateNewCards } from "./positions.ts";
import { matchRecords } from "./records.ts";
import { shareVariableRenames } from "./variable-renames.ts";

/** One thing that the two sides changed in different ways. A side that deleted it is undefined. */
export interface Clash {
  /** The nearest element's name, then the fields inside it. Empty for the whole file. */
  place: readonly string[];
  mine: unknown;
  theirs: unknown;
}

export interface Versions {
  base: unknown;
  mine: unknown;
  theirs: unknown;
}

/** Fields that hold independent entries. Canonical form leaves out an empty one, so a missing one counts as empty. */
const COLLECTIONS = new Set([
  "senses",
  "queries",
  "events",
  "cues",
  "variables",
  "limits",
  "params",
  "properties",
  "thinking",
  "editor",
  "positions",
]);

/** Thrown when the two sides' moves cannot both be made, as when each puts a state inside the other. */
class Tangled extends Error {}

function isList(value: unknown): value is unknown[] | undefined {
  // A list of numbers is a point, which is one value.
  return value === undefined || (Array.isArray(value) && !value.some((item) => typeof item === "number"));
}

function isGrid(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((row) => typeof row === "string");
}

const titleOf = ({ id, name }: Element): string => (typeof name === "string" && name) || id;

class Merge {
  readonly clashes: Clash[] = [];
  private readonly elements: Record<keyof Versions, Elements>;
  private readonly placed = new Set<string>();

  constructor(
    private readonly versions: Versions,
    private readonly winner: Side,
  ) {
    const { base, mine, theirs } = versions;
    this.elements = { base: new Elements(base), mine: new Elements(mine), theirs: new Elements(theirs) };
  }

  run(): unknown {
    const merged = this.fields(this.versions, []);
    const { base, mine, theirs } = this.elements;
    for (const [id, element] of this.elements[this.winner].byId) {
      const isDeleted = base.byId.has(id) && !(mine.byId.has(id) && theirs.byId.has(id));
      if (this.isElement(element) && !isDeleted && !this.placed.has(id)) throw new Tangled();
    }
    return merged;
  }

  private isElement(value: unknown): value is Element {
    return hasId(value) && !Object.values(this.elements).some(({ repeated }) => repeated.has(value.id));
  }

  private settle<Value>(place: readonly string[], mine: Value, theirs: Value): Value {
    this.clashes.push({ place, mine, theirs });
    return this.winner === "mine" ? mine : theirs;
  }

  private value(versions: Versions, place: readonly string[]): unknown {
    const { base, mine, theirs } = versions;
    const all = [base, mine, theirs];
    if (all.every(isList) && all.flat().every((item) => item === undefined || this.isElement(item)))
      return this.elementList(versions, place);
    if (isSame(mine, theirs) || isSame(base, theirs)) return this.take(mine);
    if (isSame(base, mine)) return this.take(theirs);
    // Where a deleted card had been moved to is not worth a question.
    if (place[0] === "editor" && place.at(-2) === "positions" && !(mine && theirs)) return undefined;
    if (all.some((each) => this.isElement(each))) return this.soleElement(versions, place);
    if (place.at(-1) === "rows" && isGrid(base) && isGrid(mine) && isGrid(theirs))
      return mergeGrid(base, mine, theirs) ?? this.settle(place, mine, theirs);
    if (isList(base) && isList(mine) && isList(theirs))
      return this.take(
        mergeSequence(base ?? [], mine ?? [], theirs ?? [], (...stretch) => this.stretch(place, ...stretch)),
      );
    // Calls give a query its values by their order, which a merge by name would lose.
    if (place.length === 3 && place[0] === "queries" && place[2] === "params") return this.settle(place, mine, theirs);
    const isCollection = COLLECTIONS.has(place.at(-1) ?? "") && place.at(-2) !== "variables";
    if (all.every((each) => isRecord(each) || (isCollection && each === undefined)))
      return this.fields(versions, place);
    return this.take(this.settle(place, mine, theirs), true);
  }

  /** A part of a list without ids that both sides changed. */
  private stretch(place: readonly string[], base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
    const items = matchRecords(base, mine, theirs);
    if (!items) return this.settle(place, mine, theirs);
    return items.map(([base, mine, theirs]) =>
      this.value({ base, mine, theirs }, typeof mine.name === "string" ? [...place, mine.name] : place),
    );
  }

  private fields(versions: Versions, place: readonly string[]): Record<string, unknown> {
    const [base, mine, theirs] = [versions.base, versions.mine, versions.theirs].map((each) =>
      isRecord(each) ? each : {},
    );
    const entries = Object.keys({ ...base, ...theirs, ...mine }).map((key) => {
      const field = { base: getOwn(base, key), mine: getOwn(mine, key), theirs: getOwn(theirs, key) };
      return [key, this.value(field, [...place, key])];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** One side's value, with the other side's edits to the elements in it. `isRescued`: it outlives that side's deleting it. */
  private take(value: unknown, isRescued = false): unknown {
    if (this.isElement(value)) return this.element(value.id, isRescued);
    if (!Array.isArray(value)) return isRecord(value) ? this.takeFields(value, isRescued) : value;
    return value.map((item) => this.take(item, isRescued)).filter((item) => item !== undefined);
  }

  private takeFields(record: Record<string, unknown>, isRescued: boolean): Record<string, unknown> {
    return Object.fromEntries(Object.entries(record).map(([key, field]) => [key, this.take(field, isRescued)]));
  }

  /** Undefined if it is deleted. */
  private element(id: string, isRescued = false): unknown {
    const [base, mine, theirs] = [this.elements.base, this.elements.mine, this.elements.theirs].map(({ byId }) =>
      byId.get(id),
    );
    let kept = mine ?? theirs;
    if (!kept) return undefined;
    const place = [titleOf(kept)];
    const isDeleted = base && !(mine && theirs);
    if (isDeleted && !isRescued) {
      const hasMoved = this.elements[mine ? "mine" : "theirs"].holders.get(id) !== this.elements.base.holders.get(id);
      kept = isSame(kept, base) && !hasMoved ? undefined : this.settle(place, mine, theirs);
    } else if (!base && mine && theirs && !isSame(mine, theirs)) kept = this.settle(place, mine, theirs);
    if (!kept) return undefined;
    if (this.placed.has(id)) throw new Tangled();
    this.placed.add(id);
    if (base && mine && theirs) return this.fields({ base, mine, theirs }, place);
    return this.takeFields(kept, isRescued || !!isDeleted);
  }

  /** A field that holds one element, such as what a state does. */
  private soleElement({ base, mine, theirs }: Versions, place: readonly string[]): unknown {
    const [baseId, myId, theirId] = [base, mine, theirs].map((each) => (hasId(each) ? each.id : undefined));
    if (myId === theirId) return this.take(mine);
    // One side edited it and the other replaced it. No edit is lost if the replacement holds it, as a wrapper does.
    const [replacer, replacement] = myId === baseId ? (["theirs", theirs] as const) : (["mine", mine] as const);
    const isMoved = (myId === baseId || theirId === baseId) && this.elements[replacer].byId.has(baseId ?? "");
    return isMoved ? this.take(replacement) : this.take(this.settle(place, mine, theirs), true);
  }

  private elementList(versions: Versions, place: readonly string[]): unknown[] | undefined {
    const idsOf = (list: unknown) => ((list ?? []) as Element[]).map(({ id }) => id);
    const [base, mine, theirs] = [idsOf(versions.base), idsOf(versions.mine), idsOf(versions.theirs)];
    let leader = leadingSide(base, mine, theirs);
    if (!leader) {
      const titlesOf = (list: unknown) => (list as Element[]).map(titleOf).join(", ");
      this.settle([...place, "order"], titlesOf(versions.mine), titlesOf(versions.theirs));
      leader = this.winner;
    }
    const [inBase, inMine, inTheirs] = [new Set(base), new Set(mine), new Set(theirs)];
    const hasMovedAway = (id: string) =>
      inBase.has(id) &&
      ((!inMine.has(id) && this.elements.mine.byId.has(id)) ||
        (!inTheirs.has(id) && this.elements.theirs.byId.has(id)));
    const ids = leader === "mine" ? interleave(mine, theirs) : interleave(theirs, mine);
    const merged = ids.flatMap((id) => (hasMovedAway(id) ? [] : (this.element(id) ?? [])));
    const isEmptied = merged.length === 0 && base.length + ids.length > 0;
    return isEmptied && !(versions.mine && versions.theirs) ? undefined : merged;
  }
}

/**
 * The three documents must be in canonical form. Where the sides clash, `winner` has its way.
 * Undefined if the sides moved things in ways that cannot be combined.
 */
export function mergeDocuments(versions: Versions, winner: Side): { document: unknown; clashes: Clash[] } | undefined {
  const renamed = shareAgentRenames(shareVariableRenames(versions), winner);
  const merge = new Merge(renamed.versions, winner);
  try {
    const document = merge.run();
    separateNewCards(document, versions);
    return { document, clashes: [...renamed.clashes, ...merge.clashes] };
  } catch (error) {
    if (error instanceof Tangled) return undefined;
    throw error;
  }
}
