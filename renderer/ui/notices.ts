import { create } from "zustand";

interface Toast {
  message: string;
  kind: "info" | "error";
}

interface Question {
  title: string;
  message: string;
  /** The last is the one that Enter picks. Cancel is always offered too. */
  answers: readonly string[];
}

export const useNotices = create<{
  toasts: Toast[];
  question?: Question & { reply(answer: string | undefined): void };
}>(() => ({ toasts: [] }));

const TOAST_MILLISECONDS = { info: 4000, error: 15_000 };

export function dismissToast(gone: Toast): void {
  useNotices.setState(({ toasts }) => ({ toasts: toasts.filter((each) => each !== gone) }));
}

export function toast(message: string, kind: Toast["kind"] = "info"): void {
  const added = { message, kind };
  useNotices.setState(({ toasts }) => ({ toasts: [...toasts.filter((each) => each.message !== message), added] }));
  setTimeout(() => dismissToast(added), TOAST_MILLISECONDS[kind]);
}

/** Resolves to the answer picked, or to nothing on Cancel. */
export function ask(question: Question): Promise<string | undefined> {
  useNotices.getState().question?.reply(undefined);
  return new Promise((resolve) => {
    const reply = (answer: string | undefined) => {
      useNotices.setState({ question: undefined });
      resolve(answer);
    };
    useNotices.setState({ question: { ...question, reply } });
  });
}

export async function confirm(title: string, message: string, action: string): Promise<boolean> {
  return (await ask({ title, message, answers: [action] })) === action;
}
