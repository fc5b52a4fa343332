import { isRecord } from "../../common/records.ts";
import { BUNDLE_FIELDS, BUNDLE_FORMAT, BUNDLE_VERSION, type Bundle } from "../../schemas/formats/bundle-types.ts";
import { BundleError } from "../agents/refusal.ts";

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
