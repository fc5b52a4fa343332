import { create } from "zustand";
import type { Hit } from "../search/hits.ts";

export interface Wording {
  title: string;
  description: string;
  /** What the button that goes ahead says. */
  action: string;
}

export interface NameQuestion extends Wording {
  kind: "name";
  initial: string;
  validate?(name: string): string | undefined;
  onCreate(name: string): void;
}

export interface UsesQuestion extends Wording {
  kind: "uses";
  hits: readonly Hit[];
  proceed(): void;
}

/** What a rename or a removal last asked of the user. A view shows each as a dialog. */
export const useRefactorQuestion = create<{ question?: NameQuestion | UsesQuestion }>(() => ({}));

export function pose(question: NameQuestion | UsesQuestion): void {
  useRefactorQuestion.setState({ question });
}
