import type { Behaviour } from "../formats/behaviour-types.ts";
import type { Level } from "../formats/level.ts";
import type { Findings } from "../problems/findings.ts";
import { FILE_LIMITS, LIMITS } from "../problems/limits.ts";
import { calleeOf, calleesOf } from "../subtrees.ts";
import { type Visit, walkFile } from "../walk.ts";

/** Of a behaviour with its subtrees written out. */
interface Extent {
  elements: number;
  depth: number;
}

type Behaviours = ReadonlyMap<string, Behaviour>;

function measure(behaviour: Behaviour, known: ReadonlyMap<string, Extent>): Extent {
  const depths = new Map<Visit | undefined, number>();
  const whole = { elements: 0, depth: 0 };
  for (const visit of walkFile(behaviour).filter(({ absent }) => !absent)) {
    const depth = (depths.get(visit.parent) ?? 0) + (visit.kind === "node" ? 1 : 0);
    const callee = visit.kind === "node" ? known.get(calleeOf(visit.element) ?? "") : undefined;
    depths.set(visit, depth);
    whole.elements += 1 + (callee?.elements ?? 0);
    whole.depth = Math.max(whole.depth, depth + (callee?.depth ?? 0));
  }
  return whole;
}

const measured = new WeakMap<Behaviours, Map<string, Extent>>();

/** Callees first, each once. A behaviour that leads into a circle of subtrees has none. */
export function extentsOf(behaviours: Behaviours): ReadonlyMap<string, Extent> {
  const extents = measured.get(behaviours) ?? new Map<string, Extent>();
  if (measured.has(behaviours)) return extents;
  measured.set(behaviours, extents);
  const entries = new Map(
    Array.from(behaviours, ([name, behaviour]) => {
      const waitsFor = new Set(calleesOf(behaviour).filter((callee) => behaviours.has(callee)));
      return [name, { name, behaviour, waitsFor, callers: [] as string[] }];
    }),
  );
  for (const { name, waitsFor } of entries.values())
    for (const callee of waitsFor) entries.get(callee)?.callers.push(name);
  const ready = [...entries.values()].filter(({ waitsFor }) => waitsFor.size === 0);
  for (const { name, behaviour, callers } of ready) {
    extents.set(name, measure(behaviour, extents));
    for (const caller of callers.flatMap((each) => entries.get(each) ?? [])) {
      caller.waitsFor.delete(name);
      if (caller.waitsFor.size === 0) ready.push(caller);
    }
  }
  return extents;
}

const isTooLarge = (extent: Extent | undefined) =>
  !!extent && (extent.elements > LIMITS.elements || extent.depth > LIMITS.nesting);

/** Reported only where a limit is first passed, and not again on all that run that behaviour. */
export function checkBehaviourExtent(findings: Findings, name: string, behaviours: Behaviours): void {
  const extents = extentsOf(behaviours);
  const [behaviour, extent] = [behaviours.get(name), extents.get(name)];
  if (!behaviour || !extent || !isTooLarge(extent)) return;
  if (calleesOf(behaviour).some((callee) => isTooLarge(extents.get(callee)))) return;
  const excess =
    extent.depth > LIMITS.nesting
      ? `is nested over ${LIMITS.nesting} deep`
      : `has over ${LIMITS.elements} nodes, states and transitions`;
  findings.error(["root"], `With its subtrees written out, this behaviour ${excess}.`, behaviour.root.id);
}

export function checkLevelExtent(findings: Findings, { objects = [] }: Level): void {
  let edges = 0;
  for (const [index, object] of objects.entries()) {
    const rows = object.type === "tiles" ? object.rows : [];
    for (const [at, row] of rows.entries()) {
      // Each run of solid tiles, across or down, has two ends.
      for (let column = row.indexOf("#"); column >= 0; column = row.indexOf("#", column + 1))
        edges += (row[column - 1] === "#" ? 0 : 2) + (rows[at - 1]?.[column] === "#" ? 0 : 2);
      if (edges <= FILE_LIMITS.tileEdges) continue;
      const message = `The level's solid tiles have over ${FILE_LIMITS.tileEdges} open sides. Split it into several.`;
      findings.error(["objects", index], message, object.id);
      return;
    }
  }
}
