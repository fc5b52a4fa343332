import { hintAt, nearestName } from "../../common/suggest.ts";
import type { Fix } from "./problem.ts";

/** A problem's message, with the fixes that go with it. */
export interface Advice {
  message: string;
  fixes: readonly Fix[];
}

/** For a value that names nothing: it offers the candidate that was most likely meant, and then `further`. */
export function misspeltValue(message: string, name: string, candidates: Iterable<string>, ...further: Fix[]): Advice {
  const to = nearestName(name, candidates);
  return { message: message + hintAt(to), fixes: to === undefined ? further : [{ type: "replace", to }, ...further] };
}

/** For a key that means nothing, and so is ignored. */
export function misspeltKey(message: string, name: string, candidates: Iterable<string>): Advice {
  const to = nearestName(name, candidates);
  const remove: Fix = { type: "remove", label: "Remove it" };
  return { message: message + hintAt(to), fixes: to === undefined ? [remove] : [{ type: "rename-key", to }, remove] };
}
