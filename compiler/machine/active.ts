import type { Builder } from "../core/builder.ts";
import type { State } from "../core/elements.ts";

/** Writes code for each of `children` that runs if that child of `state` is active. In a parallel state all are. */
export function forActiveChildren(
  code: Builder,
  state: State,
  write: (child: State) => void,
  children = state.children,
): void {
  if (state.form === "parallel") for (const child of children) write(child);
  else code.switch(state.inside.part(0), children, ({ mark }) => mark, write);
}

/** Writes code for `state`, which is active, and for each active state inside it that `matters`, outermost first. */
export function forActiveStates(
  code: Builder,
  state: State,
  matters: (state: State) => boolean,
  write: (state: State) => void,
): void {
  const relevant = new Set<State>();
  for (const each of state.family.filter(matters)) {
    for (let above: State | undefined = each; above && !relevant.has(above); above = above.parent) relevant.add(above);
  }
  const visit = (each: State): void => {
    if (matters(each)) write(each);
    const children = each.children.filter((child) => relevant.has(child));
    forActiveChildren(code, each, visit, children);
  };
  visit(state);
}

/** From `state` outwards, up to but without `limit`. */
export function ancestry(state: State | undefined, limit?: State): State[] {
  const states = [];
  for (let each = state; each && each !== limit; each = each.parent) states.push(each);
  return states;
}
