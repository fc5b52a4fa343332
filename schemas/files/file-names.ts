import { isRecord } from "../../common/records.ts";

/** The fields and parameters that name another file of the project. */
const NAMING_FIELDS = new Set(["behaviour", "level", "agentType", "formation", "scenarios"]);
/** Their keys are the user's own, and so are their values. */
const FREE_FIELDS = new Set(["variables", "properties"]);

const composed = (name: unknown): unknown => (typeof name === "string" ? name.normalize() : name);

/** Composes, in place, the names by which parsed JSON refers to other files, as `nameOfPath` composes those files' own. */
export function composeFileNames(value: unknown): void {
  if (Array.isArray(value)) for (const item of value) composeFileNames(item);
  if (!isRecord(value)) return;
  for (const [key, field] of Object.entries(value)) {
    if (NAMING_FIELDS.has(key)) value[key] = Array.isArray(field) ? field.map(composed) : composed(field);
    else if (!FREE_FIELDS.has(key)) composeFileNames(field);
  }
}
