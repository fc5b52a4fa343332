// Edits of what a catalogue declares beside its nodes: the game's senses, queries, events and cues.
import { getOwn } from "../../../common/records.ts";
import { declarationsOf } from "../../../schemas/catalogue/own-nodes.ts";
import { partsOfSource } from "../../../schemas/expression/sources.ts";
import { nameInExpression } from "../../../schemas/expression/tokens.ts";
import type { Declarations, OwnQuery } from "../../../schemas/formats/catalogue.ts";
import { renameKey } from "../../../schemas/usages/change-at.ts";
import { inRespellingOrder, respell } from "../../../schemas/usages/respell.ts";
import type { Usage } from "../../../schemas/usages/usage.ts";
import { catalogue, editFile, projectOf, setField, useDocuments, withEntry } from "../document/index.ts";
import { readablesOf } from "../graph/scene/wording.ts";
import { renameEverywhere, renameFault, replaceDocuments, usageIndex } from "../refactor/project-edits.ts";

export type DeclaredKind = keyof Declarations;

export interface Declared {
  path: string;
  kind: DeclaredKind;
  name: string;
}

const project = () => projectOf(useDocuments.getState());
const MENTIONED_AS = { queries: "function", events: "event", cues: "cue" } as const;

/** Undefined removes it. */
export function setDeclared({ path, kind, name }: Declared, label: string, declaration: object | undefined): void {
  editFile("catalogue", path, label, (draft) =>
    setField(draft, kind, withEntry<object>(draft[kind], name, declaration)),
  );
}

export function usesOfDeclared({ path, kind, name }: Declared): Usage[] {
  if (kind !== "senses") {
    const uses = usageIndex().usagesOf({ kind: MENTIONED_AS[kind], name });
    return uses.filter(({ file, spelling }) => file !== path || spelling !== "key");
  }
  // A variable hides a sense of its name.
  const isHidden = (owner: string) => getOwn(project().behaviour.get(owner)?.variables, name);
  return usageIndex().all.filter(
    (use) => use.kind === "variable" && use.name === name && use.spelling !== "key" && !use.owners.some(isHidden),
  );
}

/** Why `to` will not do as a name in expressions. */
export function plainNameFault(to: string): string | undefined {
  return to !== "" && nameInExpression(to) === to
    ? undefined
    : "Use letters and digits, as in canReach, and no word such as “and”.";
}

/** Why a declaration cannot be called `to`. `own` is the one that is being renamed. */
export function declaredNameFault(kind: DeclaredKind, to: string, own?: Declared): string | undefined {
  if (to === own?.name) return undefined;
  if (to === "") return "This cannot be empty.";
  if (Object.hasOwn(declarationsOf(project())[kind], to)) return "Another has that name.";
  if (kind === "queries")
    return catalogue.functions.has(to) || to === "in"
      ? `There is a function called ${to} already.`
      : plainNameFault(to);
  if (!own) return undefined;
  if (kind === "events") return renameFault({ kind: "event", name: own.name }, to);
  if (kind === "cues") return undefined;
  const rival = [...project().behaviour].find(([, behaviour]) => readablesOf(behaviour).has(to));
  return rival && `"${rival[0]}" has a variable or sense called ${to} already.`;
}

/** One undo step, which also changes all that uses it. */
export function renameDeclared(declared: Declared, to: string): void {
  const { path, kind, name } = declared;
  if (kind === "events") {
    renameEverywhere({ kind: "event", name }, to);
    return;
  }
  const documents = new Map<string, unknown>();
  const latest = (file: string) => documents.get(file) ?? useDocuments.getState().files.get(file)?.document;
  for (const use of inRespellingOrder(usesOfDeclared(declared)))
    documents.set(use.file, respell(latest(use.file), use, to));
  replaceDocuments(`Rename ${name}`, documents.set(path, renameKey(latest(path), [kind, name], to)));
}

/** Its stand-in follows. */
export function withParamRenamed(query: OwnQuery, from: string, to: string): OwnQuery {
  const renamed = renameKey(query, ["params", from], to);
  if (!query.standIn) return renamed;
  const source = query.standIn.expr;
  const expr = partsOfSource(source)
    .filter((part) => part.kind === "variable" && part.name === from)
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, { start, end }) => text.slice(0, start) + text.slice(start, end).replace(from, () => to) + text.slice(end),
      source,
    );
  return { ...renamed, standIn: { ...query.standIn, expr } };
}
