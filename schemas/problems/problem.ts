export type JsonPath = readonly (string | number)[];

/** Only what cannot run is an error. */
export type Severity = "error" | "warning";

/** Something wrong in a document, placed by its path. `locate` turns it into a Problem. */
export interface Finding {
  severity: Severity;
  message: string;
  path: JsonPath;
  /** Where in the text value at `path`, from 0. */
  offset?: number;
  /** The node, state, transition, slot or level object that it is about. */
  elementId?: string;
}

/** Something wrong in a file. Lines and columns count from 1. */
export interface Problem {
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
