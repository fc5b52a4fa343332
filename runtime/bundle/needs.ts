import { compareText, getOwn } from "../../common/records.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import type { Extensions } from "../agents/library.ts";
import { BundleError } from "../agents/refusal.ts";

/** Something that the behaviour `user` names. */
export interface Need {
  kind: "node" | "body" | "function" | "sense";
  name: string;
  user?: string;
}

/** Names all at once, so that a programmer sees the whole job. A node that the project declares must be among the game's. */
export function refuseUnregistered(
  needs: Iterable<Need>,
  declared: Pick<Bundle, "nodes" | "queries">,
  { nodes: given = [], functions: givenFunctions = [] }: Extensions,
  { nodes, bodies, functions, senses = new Map() }: Catalogue,
): void {
  const ownKinds = new Map(declared.nodes.map(({ type, kind = "action" }) => [type, kind]));
  const supplied = new Set(given.map(({ type }) => type));
  const queries = new Set(givenFunctions.map(({ name }) => name));
  const lines = new Map<string, { name: string; users: Set<string | undefined> }>();
  for (const { kind, name, user } of needs) {
    const ownKind =
      kind === "node"
        ? ownKinds.get(name)
        : kind === "function" && getOwn(declared.queries, name)
          ? "query"
          : undefined;
    const registered =
      ownKind === "query"
        ? queries
        : ownKind
          ? supplied
          : { node: nodes, body: bodies, function: functions, sense: senses }[kind];
    if (registered.has(name)) continue;
    const line = `the ${ownKind ?? (kind === "node" ? "built-in node" : kind)} "${name}"`;
    lines.set(line, { name, users: (lines.get(line)?.users ?? new Set<string | undefined>()).add(user) });
  }
  if (lines.size === 0) return;
  const sorted = [...lines].sort(([a], [b]) => compareText(a, b));
  const list = sorted
    .map(([line, { users }]) => `\n- ${line}${users.has(undefined) ? "" : `, used by ${[...users].join(", ")}`}`)
    .join("");
  throw new BundleError(
    `The game has not registered:${list}\nGive them to load(), as actions, conditions, senses, queries, bodies, nodes or functions.`,
    sorted.map(([, { name }]) => name),
  );
}
