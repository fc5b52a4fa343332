import type { ImportChoices } from "../../contract.ts";
import type { Conversion } from "../conversion/convert.ts";
import type { Warn } from "../importer.ts";
import type { EarlierImport } from "./earlier-import.ts";
import type { Workspace } from "./workspace.ts";

/** One source on its way into a project. */
export interface Step {
  conversion: Conversion;
  choices: ImportChoices;
  earlier: EarlierImport;
  workspace: Workspace;
  warn: Warn;
}
