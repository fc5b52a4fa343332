import Elk, { type ELK } from "elkjs/lib/elk-api.js";
import ElkWorker from "elkjs/lib/elk-worker.min.js?worker";

let elk: ELK | undefined;

/** Started at the first need, since most files bring their own positions. */
export function elkInWorker(): ELK {
  elk ??= new Elk({ workerFactory: () => new ElkWorker() });
  return elk;
}

/** Its first layout takes most of a second, and the samples need one. This spends that while the user is still choosing. */
export function warmUpElk(): void {
  const children = ["a", "b"].map((id) => ({ id, width: 1, height: 1 }));
  const edges = [{ id: "ab", sources: ["a"], targets: ["b"] }];
  // A failure shows again, and is reported, at the first real layout.
  if (!elk)
    elkInWorker()
      .layout({ id: "root", children, edges })
      .catch(() => {});
}
