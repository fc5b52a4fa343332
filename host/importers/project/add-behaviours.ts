import { isDeepStrictEqual } from "node:util";
import { standardCatalogue } from "../../../runtime/catalogue.ts";
import { checkProject } from "../../../schemas/checks/check-project.ts";
import type { Behaviour, BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { FILE_LIMITS } from "../../../schemas/problems/limits.ts";
import { walkBehaviour } from "../../../schemas/walk.ts";
import type { ImportPlan } from "../../contract.ts";
import { type ConvertedBehaviour, OWN_PREFIX } from "../importer.ts";
import { Refused } from "../reading/place.ts";
import type { Imported } from "./earlier-import.ts";
import { type Fingerprints, fingerprintsOf } from "./fingerprints.ts";
import type { Step } from "./step.ts";
import type { Workspace } from "./workspace.ts";

function nodesOf({ root, editor }: Behaviour): BehaviourNode[] {
  const roots = [root, ...(editor?.loose ?? []).map(({ node }) => node)];
  return roots.flatMap((each) => walkBehaviour(each)).flatMap((visit) => (visit.kind === "node" ? visit.element : []));
}

const subtreeNodesOf = (behaviour: Behaviour) => nodesOf(behaviour).filter(({ type }) => type === "subtree");
const calleeOf = (node: BehaviourNode) => String(node.params?.behaviour);

function relink(behaviour: Behaviour, calleeFor: (callee: string) => string): void {
  for (const node of subtreeNodesOf(behaviour)) node.params = { ...node.params, behaviour: calleeFor(calleeOf(node)) };
}

/** One node of a source may become several, inside one another. */
function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

/** Renaming a subtree is no edit of its callers, so subtrees count by `importedNames`, the names they were imported under. */
function fingerprint(
  behaviour: Behaviour,
  workspace: Workspace,
  importedNames: ReadonlyMap<string, string>,
): Fingerprints {
  const saved = workspace.asSaved("behaviour", behaviour);
  relink(saved, (callee) => importedNames.get(callee) ?? callee);
  const { variables, root, note, name, body, editor } = saved;
  return fingerprintsOf({ all: [variables, root, note, name, body, editor?.loose, editor?.notes] });
}

/** Leaves an earlier import as it is. Any of its trees may call, or be declared in, a file that is now missing. */
export function keepBehaviours({ conversion, earlier, warn }: Step): ImportPlan["behaviours"] {
  warn(
    conversion.source,
    `The behaviours of the last import are kept as they were, as it had ${earlier.lost.join(", ")}.`,
  );
  return (conversion.behaviours ?? []).flatMap((converted) => {
    const [version] = earlier.versionsOf(converted);
    const { sourceNodes } = converted;
    return version ? { file: version.path, name: version.name, sourceNodes, updated: false, kept: true } : [];
  });
}

/** A behaviour from an earlier import is replaced only if it has not been edited since. `types` are those of the game's nodes. */
export function addBehaviours(step: Step, types: ReadonlyMap<string, string>): ImportPlan["behaviours"] {
  const { conversion, earlier, workspace, warn } = step;
  const { behaviours = [], source, missing } = conversion;
  const importedNames = new Map(earlier.files.map(({ name, origin }) => [name, origin.name ?? name]));
  const isAsImported = ({ document, origin }: Imported<"behaviour">, title = document.name) =>
    isDeepStrictEqual(fingerprint({ ...document, name: title }, workspace, importedNames), origin.fields);

  function place(converted: ConvertedBehaviour) {
    const versions = earlier.versionsOf<"behaviour">(converted);
    const unedited = versions.filter((each) => isAsImported(each) || isAsImported(each, converted.behaviour.name));
    const former = earlier.choose(unedited);
    const edited = unedited.length === 0 ? versions[0] : undefined;
    const file = former?.path ?? workspace.newPath("behaviour", edited?.name ?? converted.title);
    if (edited) {
      warn(
        source,
        `"${edited.name}" was edited in Sortie, so it is kept and stays in use. The new one is "${nameOfPath(file)}".`,
      );
    }
    // Only a rename in Sortie makes it differ from its fingerprint.
    const title = former && !isAsImported(former) ? former.document.name : converted.behaviour.name;
    return { ...converted, title, file, name: nameOfPath(file), former, versions };
  }
  const placed = behaviours.map(place);
  const byKey = new Map(placed.map((each) => [each.key, each]));
  for (const { name } of placed) importedNames.delete(name);

  for (const { behaviour, key, title, file, name, former } of placed) {
    if (isDeeperThan(FILE_LIMITS.jsonDepth, behaviour)) {
      throw new Refused(source, `What is made of ${key ? `"${key}"` : "this"} is nested too deep for Sortie to read.`);
    }
    // A caller goes on calling the version that it called, so that a subtree edited in Sortie is not put out of use.
    const called = new Set(former && subtreeNodesOf(former.document).map(calleeOf));
    relink(behaviour, (calleeKey) => {
      const callee = byKey.get(calleeKey);
      return (callee?.versions.find((each) => called.has(each.name)) ?? callee)?.name ?? "";
    });
    for (const node of nodesOf(behaviour)) {
      if (node.type.startsWith(OWN_PREFIX)) node.type = types.get(node.type.slice(OWN_PREFIX.length)) ?? node.type;
    }
    const origin = {
      ...earlier.source,
      part: key || undefined,
      name,
      missing: missing.length > 0 ? missing : undefined,
      fields: fingerprint(behaviour, workspace, importedNames),
    };
    const editor = { ...former?.document.editor, loose: behaviour.editor?.loose, origin };
    workspace.write("behaviour", file, { ...behaviour, name: title, editor }, source);
  }
  const checked = placed.length > 0 ? [...workspace.all("behaviour"), ...workspace.all("catalogue")] : [];
  for (const { severity, file, elementId = "", message } of checkProject(checked, standardCatalogue)) {
    const made = severity === "error" && placed.find((each) => each.file === file);
    if (made) warn(made.places.get(elementId) ?? source, `The source is broken here, so it cannot run yet. ${message}`);
  }
  return placed.map(({ file, name, sourceNodes, former }) => ({ file, name, sourceNodes, updated: !!former }));
}
