import type { ReactElement } from "react";

export interface JsonViewProps {
  path: string;
  /** A place to jump to. Each new object is a new jump. */
  reveal?: { line: number; column: number };
}

export function JsonView({ path }: JsonViewProps): ReactElement {
  return <div>{path}</div>;
}
