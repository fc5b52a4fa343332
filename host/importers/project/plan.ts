import { isDeepStrictEqual } from "node:util";
import { standardCatalogue } from "../../../runtime/catalogue.ts";
import { checkProject } from "../../../schemas/checks/check-project.ts";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { FILE_LIMITS } from "../../../schemas/problems/limits.ts";
import { walkBehaviour } from "../../../schemas/walk.ts";
import type { ImportPlan, StoredFile } from "../../contract.ts";
import type { Conversion } from "../conversion/convert.ts";
import { OWN_PREFIX, type Warn } from "../importer.ts";
import { Refused } from "../reading/place.ts";
import { mergeLevel } from "./merge-level.ts";
import { fingerprintsOf, type Identity, madeFrom } from "./origins.ts";
import { declareNodes } from "./own-nodes.ts";
import { Workspace } from "./workspace.ts";

interface Step {
  conversion: Conversion;
  identity: Identity;
  workspace: Workspace;
  warn: Warn;
}

export function emptyPlan(): ImportPlan {
  return { write: [], behaviours: [], levels: [], ownNodes: [], problems: [], missing: [] };
}

function addLevels({ conversion, identity, workspace, warn }: Step): ImportPlan["levels"] {
  const { levels = [], source, missing } = conversion;
  const earlier = madeFrom(identity, workspace.all("level"), (file) => file.document?.editor?.origin);
  return levels.map(({ title, key, level, sourceObjects }) => {
    const former = earlier.find(({ document }) => (document?.editor?.origin?.part ?? "") === key);
    const file = former?.path ?? workspace.newPath("level", title);
    const name = nameOfPath(file);
    const merged = mergeLevel(
      former?.document && workspace.asSaved("level", former.document),
      workspace.asSaved("level", { ...level, name: former?.name ?? name }),
      { source: identity.source, part: key || undefined },
      missing.length > 0,
      (message) => warn(source, message),
    );
    workspace.write("level", file, merged, source);
    return { file, name, sourceObjects, updated: former !== undefined };
  });
}

/** Gives subtree nodes the names of files, and the game's nodes their types in this project. */
function link(behaviour: Behaviour, files: ReadonlyMap<string, string>, types: ReadonlyMap<string, string>): void {
  const roots = [behaviour.root, ...(behaviour.editor?.loose ?? []).map(({ node }) => node)];
  for (const { kind, element } of roots.flatMap((root) => walkBehaviour(root))) {
    if (kind !== "node") continue;
    if (element.type === "subtree") {
      element.params = { ...element.params, behaviour: nameOfPath(files.get(String(element.params?.behaviour)) ?? "") };
    } else if (element.type.startsWith(OWN_PREFIX)) {
      element.type = types.get(element.type.slice(OWN_PREFIX.length)) ?? element.type;
    }
  }
}

/** One node of a source may become several, inside one another. */
function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

/** A behaviour from an earlier import is replaced only if it has not been edited since. */
function addBehaviours(step: Step, types: ReadonlyMap<string, string>): ImportPlan["behaviours"] {
  const { conversion, identity, workspace, warn } = step;
  const { behaviours = [], source } = conversion;
  const fingerprints = (behaviour: Behaviour) => {
    const { variables, root, note, name, body, editor } = workspace.asSaved("behaviour", behaviour);
    return fingerprintsOf({ all: [variables, root, note, name, body, editor?.loose, editor?.notes] });
  };
  const earlier = madeFrom(identity, workspace.all("behaviour"), (file) => file.document?.editor?.origin);
  const placed = behaviours.map((converted) => {
    const twins = earlier.filter(({ document }) => (document?.editor?.origin?.part ?? "") === converted.key);
    const former = twins.find(
      ({ document }) => document && isDeepStrictEqual(fingerprints(document), document.editor?.origin?.fields),
    );
    const file = former?.path ?? workspace.newPath("behaviour", converted.title);
    if (!former && twins[0]) {
      warn(source, `"${twins[0].name}" was edited in Sortie, so it is kept. The new one is "${nameOfPath(file)}".`);
    }
    return { ...converted, file, former };
  });
  const files = new Map(placed.map(({ key, file }) => [key, file]));
  for (const { behaviour, key, file, former } of placed) {
    if (isDeeperThan(FILE_LIMITS.jsonDepth, behaviour)) {
      throw new Refused(source, `What is made of ${key ? `"${key}"` : "this"} is nested too deep for Sortie to read.`);
    }
    link(behaviour, files, types);
    const origin = { source: identity.source, part: key || undefined, fields: fingerprints(behaviour) };
    const editor = { ...former?.document?.editor, loose: behaviour.editor?.loose, origin };
    workspace.write("behaviour", file, { ...behaviour, editor }, source);
  }
  const checked = placed.length > 0 ? [...workspace.all("behaviour"), ...workspace.all("catalogue")] : [];
  for (const { severity, file, elementId = "", message } of checkProject(checked, standardCatalogue)) {
    const made = severity === "error" && placed.find((each) => each.file === file);
    if (made) warn(made.places.get(elementId) ?? source, `The source is broken here, so it cannot run yet. ${message}`);
  }
  return placed.map(({ file, sourceNodes, former }) => ({
    file,
    name: nameOfPath(file),
    sourceNodes,
    updated: !!former,
  }));
}

/** Works out what to write, and writes nothing. Throws `Refused`. */
export function planImport(
  sources: readonly Pick<Step, "conversion" | "identity">[],
  project: readonly StoredFile[],
): ImportPlan {
  const workspace = new Workspace(project);
  const plan = emptyPlan();
  const warn: Warn = ({ place }, message) => void plan.problems.push({ severity: "warning", ...place, message });
  for (const { conversion, identity } of sources) {
    const step = { conversion, identity, workspace, warn };
    plan.problems = plan.problems.concat(conversion.warnings);
    const types = declareNodes(workspace, conversion.nodes ?? [], conversion.source, warn);
    plan.ownNodes = [...new Set([...plan.ownNodes, ...types.values()])];
    plan.missing = [...new Set([...plan.missing, ...conversion.missing])];
    plan.behaviours.push(...addBehaviours(step, types));
    plan.levels.push(...addLevels(step));
  }
  const changed = [...workspace.files.values()].filter(({ path }) => workspace.changed.has(path));
  return { ...plan, write: changed.map(({ path, text }) => ({ path, text })) };
}
