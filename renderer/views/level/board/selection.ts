import { useDocuments } from "../../../model/document/index.ts";

export function selectedIn(path: string): readonly string[] {
  const { selection } = useDocuments.getState();
  return selection.path === path ? selection.ids : [];
}
