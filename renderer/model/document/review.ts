import type { Problem } from "../../../schemas/problems/problem.ts";
import { checkAll } from "../../../simulator/index.ts";
import { hasText, supplyText } from "./files.ts";
import type { ReviewAnswer, ReviewRequest } from "./review.worker.ts";
import type { Files } from "./store.ts";

// Checking a large project and writing out its edited files take longer than a frame, so a worker does both.

let worker: Worker | undefined;
let sent: Files = new Map();
let latest: Promise<unknown> = Promise.resolve();
const reviews = new WeakMap<Files, Promise<Problem[]>>();

function ask(files: Files): Promise<Problem[]> {
  worker ??= new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" });
  const reviewer = worker;
  const changed = [...files.values()]
    .filter((file) => sent.get(file.path) !== file)
    .map((file) => {
      const { path, kind, name, document, hasComments, problems } = file;
      return { path, kind, name, document, hasComments, problems, text: hasText(file) ? file.text : undefined };
    });
  sent = files;
  return new Promise((resolve, reject) => {
    reviewer.onerror = reject;
    reviewer.onmessage = ({ data: { problems, texts } }: MessageEvent<ReviewAnswer>) => {
      for (const [path, text] of texts) supplyText(files.get(path), text);
      resolve(problems);
    };
    reviewer.postMessage({ paths: [...files.keys()], changed } satisfies ReviewRequest);
  });
}

/** Should the worker fail, the work is done here, and the next request starts another. */
function reviewHere(files: Files): Problem[] {
  worker?.terminate();
  worker = undefined;
  sent = new Map();
  return checkAll([...files.values()]);
}

/** The problems of these files. Once it resolves, reading their `text` costs nothing. */
export function review(files: Files): Promise<Problem[]> {
  const answer = reviews.get(files) ?? latest.then(() => ask(files)).catch(() => reviewHere(files));
  reviews.set(files, answer);
  latest = Promise.allSettled([latest, answer]).then(() => undefined);
  return answer;
}
