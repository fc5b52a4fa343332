import { usagesBrokenBy } from "../../../schemas/usages/broken.ts";
import type { Usage } from "../../../schemas/usages/usage.ts";
import { readStoredFile, type StoredFile } from "../../contract.ts";
import { Workspace } from "./workspace.ts";

/** What would be left naming something that is gone, once for each name and file, if these files were written. */
export function brokenUses(project: readonly StoredFile[], write: readonly StoredFile[]): Usage[] {
  const { files, catalogue } = new Workspace(project);
  const documents = new Map(write.map((file) => [file.path, readStoredFile(file).document]));
  if (!write.some(({ path }) => files.has(path))) return [];
  const usages = usagesBrokenBy([...files.values()], documents, catalogue);
  return [...new Map(usages.map((usage) => [JSON.stringify([usage.name, usage.file]), usage])).values()];
}
