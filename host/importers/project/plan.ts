import { ROLE_HOLDERS } from "../../../schemas/map-roles.ts";
import type { ImportChoices, ImportPlan, StoredFile } from "../../contract.ts";
import type { Conversion } from "../conversion/convert.ts";
import type { Warn } from "../importer.ts";
import { Refused } from "../reading/place.ts";
import { addBehaviours, keepBehaviours } from "./add-behaviours.ts";
import { addLevels } from "./add-levels.ts";
import { EarlierImport, type Identity } from "./earlier-import.ts";
import { declareNodes } from "./own-nodes.ts";
import { Workspace } from "./workspace.ts";

interface SourceToImport {
  conversion: Conversion;
  identity: Identity;
  choices?: ImportChoices;
}

export function emptyPlan(): ImportPlan {
  return { write: [], sources: [], behaviours: [], levels: [], ownNodes: [], problems: [], missing: [] };
}

/** Those that were chosen at the last import, as changed by this one's choices. */
function rolesFor({ roles: rows, source }: Conversion, earlier: EarlierImport, { roles = {} }: ImportChoices) {
  const chosen = new Map(earlier.files.flatMap(({ origin }) => Object.entries(origin.roles ?? {})));
  for (const [key, role] of Object.entries(roles)) {
    if (role === null) {
      chosen.delete(key);
      continue;
    }
    const row = rows.find((each) => each.key === key);
    if (!row)
      throw new Refused(
        source,
        `This has no "${key}". It has: ${rows.map((each) => each.key).join(", ") || "no roles"}.`,
      );
    const allowed: readonly string[] = ROLE_HOLDERS[row.holder].roles;
    if (!allowed.includes(role)) throw new Refused(source, `"${key}" can be ${allowed.join(", ")}, but not ${role}.`);
    chosen.set(key, role);
  }
  return Object.fromEntries(chosen);
}

/** Works out what to write, and writes nothing. Throws `Refused`. */
export function planImport(sources: readonly SourceToImport[], project: readonly StoredFile[]): ImportPlan {
  const workspace = new Workspace(project);
  const plan = emptyPlan();
  const warn: Warn = ({ place }, message) => void plan.problems.push({ severity: "warning", ...place, message });
  for (const { conversion: plain, identity, choices = {} } of sources) {
    const earlier = new EarlierImport(plain, identity, workspace, choices.update);
    const roles = rolesFor(plain, earlier, choices);
    const conversion = Object.keys(roles).length > 0 ? plain.withRoles(roles) : plain;
    const step = { conversion, choices, earlier, workspace, warn };
    plan.problems = plan.problems.concat(conversion.warnings);
    plan.missing = [...new Set([...plan.missing, ...conversion.missing])];

    const isKept = conversion.behaviours !== undefined && earlier.lost.length > 0;
    const types = declareNodes(workspace, isKept ? [] : (conversion.nodes ?? []), conversion.source, warn);
    const behaviours = isKept ? keepBehaviours(step) : addBehaviours(step, types);
    const { levels, clashes } = addLevels(step, roles);
    plan.ownNodes = [...new Set([...plan.ownNodes, ...types.values()])];
    plan.behaviours.push(...behaviours);
    plan.levels.push(...levels);
    plan.sources.push({
      name: conversion.source.path,
      files: [...behaviours, ...levels].map(({ file }) => file),
      roles: conversion.roles,
      namesakes: earlier.namesakes,
      clashes,
    });
  }
  const changed = [...workspace.files.values()].filter(({ path }) => workspace.changed.has(path));
  return { ...plan, write: changed.map(({ path, text }) => ({ path, text })) };
}
