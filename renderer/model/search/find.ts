import { create } from "zustand";
import type { Named } from "../../../schemas/usages/usage.ts";

/** `requests` counts the times that the panel was asked to come forward. */
export const useFind = create<{ query: string; named?: Named; requests: number }>(() => ({ query: "", requests: 0 }));

/** With `named` it lists that thing's usages, and otherwise waits for words. */
export function startFind(named?: Named): void {
  useFind.setState(({ query, requests }) => ({ named, query: named?.name ?? query, requests: requests + 1 }));
}
