import type { ProjectFile } from "../../../schemas/files/read.ts";
import type { Problem } from "../../../schemas/problems/problem.ts";
import { checkAll } from "../../../simulator/index.ts";
import { fileFromDocument } from "./files.ts";
import { useDocuments } from "./store.ts";

export interface ReviewRequest {
  /** All of the project's. */
  paths: string[];
  /** Those that have changed since the last request. One that was edited as a document comes without its text. */
  changed: (Omit<ProjectFile, "text"> & { text?: string })[];
}

export interface ReviewAnswer {
  problems: Problem[];
  /** Of the files that came without. */
  texts: [path: string, text: string][];
}

let files = new Map<string, ProjectFile>();

self.onmessage = ({ data: { paths, changed } }: MessageEvent<ReviewRequest>) => {
  for (const sent of changed) {
    const { path, kind, document, text } = sent;
    const file = text === undefined && document ? fileFromDocument(path, kind, document) : (sent as ProjectFile);
    files.set(path, file);
  }
  const kept = new Set(paths);
  files = new Map([...files].filter(([path]) => kept.has(path)));
  // The canonical form depends on the project's own nodes, which the catalogue finds in the store.
  useDocuments.setState({ files: new Map(files) });
  const texts = changed
    .filter(({ text }) => text === undefined)
    .map(({ path }): [string, string] => [path, files.get(path)?.text ?? ""]);
  self.postMessage({ problems: checkAll([...files.values()]), texts } satisfies ReviewAnswer);
};
