import { readProjectFile } from "../../schemas/files/read.ts";
import { checkAll } from "../../simulator/index.ts";

export const fileOf = (path, content) =>
  readProjectFile(path, typeof content === "string" ? content : JSON.stringify(content, null, 2));

/** A project's problems as "severity: message". */
export function problemsIn(files) {
  const problems = checkAll(Object.entries(files).map(([path, content]) => fileOf(path, content)));
  return problems.map(({ severity, message }) => `${severity}: ${message}`);
}

export const document = (kind, fields) => ({ format: `sortie.${kind}`, version: 1, ...fields });
