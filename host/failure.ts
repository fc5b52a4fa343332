import { messageOf } from "../common/message-of.ts";
import type { Outcome } from "./contract.ts";

const CAUSES: Record<string, string> = {
  EACCES: "you do not have permission",
  EPERM: "it is read-only, or another program has locked it",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "it is larger than the disk allows",
  ENOENT: "it does not exist",
  ENOTDIR: "part of its path is a file, not a folder",
  EEXIST: "a file is in the way",
  EISDIR: "it is a folder, not a file",
  EBUSY: "another program is using it",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "its links go round in a circle",
  EMFILE: "too many files are open",
  EIO: "the disk reported an error",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Such as "Could not save a.json: the disk is full." */
export function couldNot(action: string, error: unknown): string {
  return `Could not ${action}: ${(CAUSES[codeOf(error) ?? ""] ?? messageOf(error)).replace(/\.$/, "")}.`;
}

/** Does `work`, and puts any failure into plain words. */
export async function attempt<T>(action: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Error(couldNot(action, error), { cause: error });
  }
}

export async function outcomeOf<T>(work: () => Promise<T>): Promise<Outcome<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}
