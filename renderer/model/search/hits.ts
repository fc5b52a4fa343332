import { toList } from "../../../common/records.ts";
import type { ProjectFile } from "../../../schemas/files/read.ts";
import { FORMATS } from "../../../schemas/formats/kinds.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { heldAt } from "../../../schemas/usages/change-at.ts";
import type { Usage } from "../../../schemas/usages/usage.ts";
import type { Visit } from "../../../schemas/walk.ts";
import { sentenceCase } from "../../ui/sentence-case.ts";
import { titleOf, useDocuments } from "../document/index.ts";
import { type BehaviourIndex, indexOf, nameOf } from "../graph/scene/behaviour-index.ts";
import { wordingOf } from "../graph/scene/wording.ts";
import { nodeCaption, transitionInWords } from "../graph/scene/words.ts";
import { usageIndex } from "../refactor/project-edits.ts";
import type { Place } from "./places.ts";

/** A line in a list of results. */
export interface Hit extends Place {
  /** What sort of thing it is, such as "State". */
  sort: string;
  title: string;
  detail: string;
  fileTitle: string;
}

function titleOfVisit({ kind, element, parent }: Visit, index: BehaviourIndex): string {
  if (kind !== "transition") return nameOf(element);
  const targets = toList(element.to).map((id) => nameOf(index.get(id)?.element ?? { id }));
  return `${parent?.kind === "state" ? nameOf(parent.element) : "Any state"} → ${targets.join(" and ") || "no target"}`;
}

function thingsIn(file: ProjectFile): Hit[] {
  const hit = (sort: string, title: string, details: (string | undefined)[], place: Partial<Place> = {}): Hit => ({
    sort: sentenceCase(sort),
    title,
    detail: details.filter(Boolean).join(" · "),
    file: file.path,
    fileTitle: titleOf(file),
    ...place,
  });
  const hits = [hit(FORMATS[file.kind].label, titleOf(file), [file.path])];
  if (!file.document) return hits;
  if (file.kind === "level")
    for (const object of file.document.objects ?? [])
      hits.push(hit(object.type, nameOfObject(object), [object.note], { elementId: object.id }));
  if (file.kind === "scenario")
    for (const [at, { name, note }] of (file.document.checks ?? []).entries())
      hits.push(hit("check", name, [note], { path: ["checks", at] }));
  if (file.kind !== "behaviour") return hits;
  const [index, wording] = [indexOf(file.document), wordingOf(file.document)];
  for (const [name, { note }] of Object.entries(file.document.variables ?? {}))
    hits.push(hit("variable", name, [note], { path: ["variables", name] }));
  for (const visit of index.values()) {
    const { kind, element } = visit;
    const words =
      kind === "transition"
        ? [element.name, transitionInWords({ ...element, name: undefined }, wording)]
        : [kind === "node" ? nodeCaption(element, wording) : undefined];
    hits.push(hit(kind, titleOfVisit(visit, index), [...words, element.note], { elementId: element.id }));
  }
  return hits;
}

const things = new WeakMap<ProjectFile, Hit[]>();

function thingsOf(file: ProjectFile): Hit[] {
  const known = things.get(file) ?? thingsIn(file);
  things.set(file, known);
  return known;
}

function hasWords(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  return wordsOf(query).every((word) => lower.includes(word));
}

const wordsOf = (text: string) => text.toLowerCase().split(/\s+/);

/** Stricter than `hasWords`: "ch" begins a word of "Chase", but not of "Switch". */
export function beginsWords(text: string, query: string): boolean {
  const words = wordsOf(text);
  return wordsOf(query).every((start) => words.some((word) => word.startsWith(start)));
}

/** One line for each field, however often it says the name. */
export function hitsOfUsages(usages: readonly Usage[]): Hit[] {
  const { files } = useDocuments.getState();
  const byField = new Map(usages.map((usage) => [JSON.stringify([usage.file, usage.path]), usage]));
  return [...byField.values()].flatMap(({ file: path, path: place, elementId, name, spelling }) => {
    const file = files.get(path);
    const [whole, ...parts] = file ? thingsOf(file) : [];
    if (!whole) return [];
    const part = parts.find((each) =>
      elementId ? each.elementId === elementId : String(each.path) === String(place.slice(0, 2)),
    );
    const held = heldAt(file?.document, place);
    const field = place.findLast((key) => typeof key === "string" && key !== "expr");
    const detail =
      spelling === "input" || spelling === "source"
        ? `${name} is passed on by its name`
        : `${field}: ${typeof held === "string" ? held : JSON.stringify(held)}`;
    return { ...(part ?? whole), path: place, detail };
  });
}

/** Files, variables, elements and level objects, those with the words in their title first. */
export function findThings(query: string): Hit[] {
  const { files, activeTab } = useDocuments.getState();
  const all = [...files.values()].flatMap(thingsOf);
  const isExact = (title: string) => title.toLowerCase() === query.trim().toLowerCase();
  const likeness = (title: string) =>
    isExact(title) ? 0 : beginsWords(title, query) ? 1 : hasWords(title, query) ? 2 : 3;
  const nearness = ({ file, path, elementId }: Hit) => (!path && !elementId ? 0 : file === activeTab ? 1 : 2);
  const rank = (hit: Hit) => likeness(hit.title) * 3 + nearness(hit);
  return all.filter((hit) => hasWords(`${hit.title} ${hit.detail}`, query)).sort((a, b) => rank(a) - rank(b));
}

/** Those, and every other place that mentions a name with the words in it. */
export function findEverything(query: string): Hit[] {
  const found = findThings(query);
  const shown = new Set(found.flatMap(({ file, elementId }) => (elementId ? `${file} ${elementId}` : [])));
  const usages = usageIndex().all.filter(
    (each) => hasWords(each.name, query) && !shown.has(`${each.file} ${each.elementId}`),
  );
  return [...found, ...hitsOfUsages(usages)];
}
