export type JsonPath = readonly (string | number)[];

/** Only what cannot run is an error. */
export type Severity = "error" | "warning";

/** An obvious way to be rid of a problem. It applies to what is at the problem's path. */
export type Fix =
  | { type: "replace"; to: string }
  | { type: "rename-key"; to: string }
  /** In an expression: wherever the name, or the text in quotes, stands in that role. */
  | { type: "respell"; role: "variable" | "function" | "text"; from: string; to: string }
  | { type: "add-variable"; name: string }
  /** By default what is at the problem's own path. */
  | { type: "remove"; label: string; path?: JsonPath };

/** Something wrong in a document, placed by its path. `locate` turns it into a Problem. */
export interface Finding {
  severity: Severity;
  message: string;
  path: JsonPath;
  /** Where in the text value at `path`, from 0. */
  offset?: number;
  /** The node, state, transition, slot or level object that it is about. */
  elementId?: string;
  fixes?: readonly Fix[];
  /** No form has a place for it, so only the file's text shows it. */
  isOnlyInText?: boolean;
}

/** Something wrong in a file. Lines and columns count from 1. */
export interface Problem extends Pick<Finding, "fixes" | "isOnlyInText"> {
  severity: Severity;
  file: string;
  line: number;
  column: number;
  message: string;
  path?: JsonPath;
  elementId?: string;
}

export function hasErrors(problems: readonly { severity: Severity }[]): boolean {
  return problems.some((problem) => problem.severity === "error");
}
