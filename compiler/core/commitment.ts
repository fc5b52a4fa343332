// What is committed is not cut short. A lock is the index of a committed element that is active, or 0 for none.
import { Value } from "../code/values.ts";
import type { Builder } from "./builder.ts";
import type { Node, State } from "./elements.ts";

type Active = Node | State;

/** What can be active directly inside an element. */
export function innerOf(element: Active): Active[] {
  if (element.kind === "state") return [...(element.activity ? [element.activity] : []), ...element.children];
  return [...element.children, ...element.background, ...(element.chart?.children ?? [])];
}

/** What holds these must be active. */
export function lockAmong(code: Builder, elements: readonly Active[]): Value {
  const able = elements.filter(({ isCommitted, holdsCommitted }) => isCommitted || holdsCommitted);
  if (able.length === 0) return Value.of(0);
  return new Value(() => {
    const [lock, end] = [code.keep(0), code.label()];
    for (const element of able) {
      code.if(element.isActive, () => {
        code.set(lock, element.isCommitted ? element.index : lockInside(code, element));
        code.if(lock.isTrue, () => code.goTo(end));
      });
    }
    code.place(end);
    return lock.at;
  });
}

export function lockInside(code: Builder, element: Active): Value {
  if (!element.holdsCommitted) return Value.of(0);
  const lock = code.once(element, "lock", () => code.register());
  return new Value(() => {
    code.call(element, "find lock", () => code.set(lock, lockAmong(code, innerOf(element))));
    return lock.at;
  });
}

/** For a node that could change its mind: `write` must go straight to its running child. */
export function whileCommitted(code: Builder, node: Node, write: () => void): void {
  if (!node.holdsCommitted) return;
  const lock = code.keep(lockInside(code, node));
  code.if(lock.isTrue, () => {
    code.explain(node, "committed", lock);
    write();
  });
}

export function stayWhileCommitted(code: Builder, node: Node): void {
  whileCommitted(code, node, () => {
    for (const child of node.children) code.if(child.isActive, () => code.skipTo(child));
  });
}
