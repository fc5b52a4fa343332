import { applyEdits, modify } from "jsonc-parser";
import { getOwn } from "../../../common/records.ts";
import type { ProjectFile } from "../../../schemas/files/read.ts";
import { writeDocument } from "../../../schemas/files/write.ts";
import type { FileKind } from "../../../schemas/formats/fields.ts";
import { type DocumentOf, kindOfPath, PROJECT_FILE } from "../../../schemas/formats/kinds.ts";
import { CALLEE_PARAM, INPUT_NAME_TAKEN } from "../../../schemas/subtrees.ts";
import { usagesBrokenBy } from "../../../schemas/usages/broken.ts";
import type { Named, Usage } from "../../../schemas/usages/usage.ts";
import { UsageIndex } from "../../../schemas/usages/usage-index.ts";
import { toast } from "../../ui/notices.ts";
import {
  catalogue,
  documentOf,
  isBroken,
  openTab,
  projectOf,
  replaceTexts,
  selectVariable,
  setView,
  titleOf,
  useDocuments,
} from "../document/index.ts";
import { freeName, slugOf } from "../graph/edits/basics.ts";
import { readablesOf } from "../graph/scene/wording.ts";

const { getState } = useDocuments;
const LONGEST_FILE_NAME = 60;
const indexes = new WeakMap<object, UsageIndex>();

export function usageIndex(): UsageIndex {
  const { files } = getState();
  const index = indexes.get(files) ?? new UsageIndex([...files.values()], catalogue);
  indexes.set(files, index);
  return index;
}

/** What would be left naming something that is gone, if these documents were written. Null deletes a file. */
export function brokenBy(documents: ReadonlyMap<string, unknown>): Usage[] {
  return usagesBrokenBy([...getState().files.values()], documents, catalogue);
}

export const namedFile = ({ kind, name }: ProjectFile): Named => ({ kind: "file", owner: kind, name });

/** One undo step; null deletes, and a string is the file's whole text. It is refused whole if it would overwrite text that cannot be read. */
export function replaceDocuments(label: string, documents: ReadonlyMap<string, unknown>): boolean {
  const broken = [...getState().files.values()].find((file) => documents.get(file.path) && isBroken(file));
  if (broken) {
    toast(`${broken.path} cannot be read. Repair it in the JSON view first.`);
    return false;
  }
  const texts = [...documents].map(([path, document]) => {
    const kind = kindOfPath(path) as FileKind;
    if (document === null || typeof document === "string") return { path, text: document };
    return { path, text: writeDocument(kind, document as DocumentOf<FileKind>, catalogue) };
  });
  replaceTexts(label, texts);
  return true;
}

/** What a file with that title is stored as. `own` is the name that it has now. */
export function freeFileName(kind: FileKind, title: string, own?: string): string {
  const others = [...getState().files.values()].filter((file) => file.kind === kind && file.name !== own);
  const stem = slugOf([...title].slice(0, LONGEST_FILE_NAME).join("")) || kind;
  return freeName(stem, (name) => others.some((file) => file.name.toLowerCase() === name));
}

const pathBeside = ({ path, kind }: ProjectFile, name: string) => path.replace(/[^/]*$/, () => `${name}.${kind}.json`);

/** Comments in its text are kept. Returns the file's new path, unless it was refused. */
export function renameFile(file: ProjectFile, title: string): string | undefined {
  const { activeTab, views } = getState();
  const free = freeFileName(file.kind, title, file.name);
  // Most disks would take a name that differs only in case for the file that is being removed.
  const name = free === file.name.toLowerCase() ? file.name : free;
  const isMoved = name !== file.name;
  const documents = isMoved ? usageIndex().renamed(namedFile(file), name) : new Map<string, unknown>();
  const document =
    file.hasComments && !documents.has(file.path) && !isBroken(file)
      ? applyEdits(
          file.text,
          modify(file.text, ["name"], title, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
        )
      : { ...(documents.get(file.path) ?? file.document), name: title };
  const path = isMoved ? pathBeside(file, name) : file.path;
  if (!replaceDocuments(`Rename to ${title}`, documents.set(file.path, null).set(path, document))) return undefined;
  if (activeTab === file.path) {
    setView(path, views.get(file.path) ?? "visual");
    openTab(path);
  }
  return path;
}

/** A scenario leaves the project's order too. */
export function deleteFile(file: ProjectFile): void {
  const documents = new Map<string, unknown>([[file.path, null]]);
  const settings = documentOf(getState(), "project", PROJECT_FILE);
  if (file.kind === "scenario" && settings?.scenarios?.includes(file.name))
    documents.set(PROJECT_FILE, { ...settings, scenarios: settings.scenarios.filter((name) => name !== file.name) });
  replaceDocuments(`Delete ${titleOf(file)}`, documents);
}

export function duplicateFile(file: ProjectFile, title: string): void {
  const path = pathBeside(file, freeFileName(file.kind, title));
  const copy = structuredClone({ ...file.document, name: title }) as { editor?: { origin?: unknown } };
  // The next import belongs in the original.
  delete copy.editor?.origin;
  if (replaceDocuments(`Duplicate as ${title}`, new Map([[path, copy]]))) openTab(path);
}

/** A listener for "hit" also hears "hit.missile", and one for "*" hears everything. */
const hears = (listener: string, event: string) => listener === "*" || `${event}.`.startsWith(`${listener}.`);

function eventRenameFault(from: string, to: string): string | undefined {
  const bodies = new Set([...projectOf(getState()).behaviour.values()].map(({ body = "" }) => body));
  const overlaps = (a: string, b: string) => hears(a, b) || hears(b, a);
  const bodyThatGets = (name: string) =>
    [...bodies].find((body) =>
      Object.keys(catalogue.bodies.get(body)?.events ?? {}).some((event) => overlaps(name, event)),
    );
  if (from === "*" || to === "*") return '"*" stands for every event, so it is not a name.';
  if ([from, to].some((name) => overlaps(name, "done.state")))
    return '"done.state" is what a machine sends when a state ends.';
  const [oldBody, newBody] = [from, to].map(bodyThatGets);
  if (oldBody) return `The world sends "${from}" to the ${oldBody} body, so it keeps its name.`;
  if (newBody) return `The world sends "${to}" to the ${newBody} body already.`;
  const others = usageIndex().all.flatMap(({ kind, name }) => (kind === "event" && !hears(from, name) ? name : []));
  if (others.some((name) => hears(to, name))) return `There is an event called ${to} already.`;
  const wider = others.find((name) => hears(name, from) !== hears(name, to));
  return wider && `What listens for "${wider}" would ${hears(wider, from) ? "no longer" : "also"} hear it.`;
}

/** Why a variable or event cannot have that name. */
export function renameFault(named: Named, to: string): string | undefined {
  if (to === named.name) return undefined;
  const { behaviour } = projectOf(getState());
  if (named.kind === "event") return eventRenameFault(named.name, to);
  const owners = usageIndex().ownersOf(named);
  const rival = owners.find((owner) => readablesOf(behaviour.get(owner) ?? {}).has(to));
  if (rival !== undefined) return `"${rival}" has a variable or sense called ${to} already.`;
  if (usageIndex().wouldBindInput(named, to))
    return `A subtree's input and its caller's variable would both be called ${to}, and so be bound to each other.`;
  const scope = getOwn(behaviour.get(named.owner ?? "")?.variables, named.name)?.scope;
  if (scope === "input" && to === CALLEE_PARAM) return INPUT_NAME_TAKEN;
  const setter = usageIndex().fileWithValueFor(named, to);
  if (setter) return `${setter} gives a value to ${to}, which would then go to this variable.`;
  const isShared = scope === "team" || scope === "world";
  const sharer = isShared && [...behaviour].find(([, { variables }]) => getOwn(variables, to)?.scope === scope);
  return sharer ? `"${sharer[0]}" has a ${scope} variable called ${to}, and the two would become one.` : undefined;
}

export function renameEverywhere(named: Named, to: string): void {
  if (to === named.name || !replaceDocuments(`Rename ${named.name}`, usageIndex().renamed(named, to))) return;
  const { path, variable } = getState().selection;
  if (named.kind === "variable" && path && variable === named.name) selectVariable(path, to);
}
