import Elk, { type ELK } from "elkjs/lib/elk-api.js";
import ElkWorker from "elkjs/lib/elk-worker.min.js?worker";

let elk: ELK | undefined;

/** Started at the first need, since most files bring their own positions. */
export function elkInWorker(): ELK {
  elk ??= new Elk({ workerFactory: () => new ElkWorker() });
  return elk;
}
