import { compareText, isRecord } from "../../common/records.ts";
import { BUNDLE_FIELDS, BUNDLE_FORMAT, BUNDLE_VERSION, type Bundle } from "../../schemas/formats/bundle-types.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import type { Library } from "../core/library.ts";

/** A bundle that this game cannot run. */
export class BundleError extends Error {
  override readonly name = "BundleError";

  constructor(
    message: string,
    /** The node types and bodies that the game has yet to register. */
    readonly missing: readonly string[] = [],
  ) {
    super(message);
  }
}

function parsed(text: string): unknown {
  try {
    // Trimming also takes off a byte-order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw new BundleError(`The bundle is not JSON: ${(error as Error).message}`);
  }
}

/** Looks only at the outside: export has checked the rest. For a bundle from elsewhere there is `validateBundle`. */
export function readBundle(source: unknown): Bundle {
  const bundle = typeof source === "string" ? parsed(source) : source;
  if (!isRecord(bundle) || bundle.format !== BUNDLE_FORMAT) {
    throw new BundleError(
      'This is not a Sortie bundle. Give the content of the bundle.json that "sortie export" writes.',
    );
  }
  if (bundle.version !== BUNDLE_VERSION) {
    const versions = `The bundle has version ${String(bundle.version)}, and this runtime reads ${BUNDLE_VERSION}`;
    throw new BundleError(`${versions}. Update @sortie/runtime.`);
  }
  const lacking = Array.isArray(bundle.nodes)
    ? Object.values(BUNDLE_FIELDS).find((field) => !isRecord(bundle[field]))
    : "nodes";
  if (lacking) throw new BundleError(`The bundle has no "${lacking}". Export it again.`);
  return bundle as unknown as Bundle;
}

/** Names all at once, so that a programmer sees the whole job. `supplied` are the types that the game itself gave. */
export function refuseUnregistered(bundle: Bundle, library: Library, supplied: ReadonlySet<string>): void {
  const own = new Map(bundle.nodes.map(({ type, kind = "action" }) => [type, kind]));
  const lines = new Map<string, { missing: string; users: Set<string> }>();
  function lacks(what: string, missing: string, user: string): void {
    const line = `${what} "${missing}"`;
    lines.set(line, { missing, users: (lines.get(line)?.users ?? new Set<string>()).add(user) });
  }
  for (const [name, { body, root }] of Object.entries(bundle.behaviours)) {
    if (body !== undefined && !library.bodies.has(body)) lacks("the body", body, name);
    for (const { kind, element, absent } of walkBehaviour(root)) {
      if (kind !== "node" || absent) continue;
      const ownKind = own.get(element.type);
      if (ownKind ? supplied.has(element.type) : library.nodes.has(element.type)) continue;
      lacks(`the ${ownKind ?? "built-in node"}`, element.type, name);
    }
  }
  if (lines.size === 0) return;
  const sorted = [...lines].sort(([a], [b]) => compareText(a, b));
  const list = sorted.map(([line, { users }]) => `\n- ${line}, used by ${[...users].join(", ")}`).join("");
  const missing = sorted.map(([, each]) => each.missing);
  throw new BundleError(
    `The game has not registered:${list}\nGive them to load(), as actions, conditions, bodies or nodes.`,
    missing,
  );
}
