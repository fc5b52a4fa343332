import type { ReactElement } from "react";
import { RightClickMenu } from "../menu.tsx";
import { menuItemOf } from "./command.ts";
import { CommandButton } from "./command-button.tsx";
import { useCommandList } from "./registry.ts";

const withIds = (ids: readonly string[], list = useCommandList.getState()) =>
  ids.flatMap((id) => list.findLast((command) => command.id === id) ?? []);

/** A context menu of commands. They act on the selection, so `children` must select itself on a right click. */
export function CommandMenu({ ids, children }: { ids: readonly string[]; children: ReactElement }) {
  return <RightClickMenu items={() => withIds(ids).map(menuItemOf)}>{children}</RightClickMenu>;
}

export function CommandButtons({ ids }: { ids: readonly string[] }) {
  return withIds(ids, useCommandList()).map((command) => <CommandButton key={command.id} command={command} />);
}
