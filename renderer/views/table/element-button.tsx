import { type ReactNode, useEffect, useRef } from "react";
import type { Element } from "../../../schemas/formats/behaviour-types.ts";
import { select, useDocuments } from "../../model/document/index.ts";

/** Selects an element, and shows whether it is selected. */
export function ElementButton({ path, element, children }: { path: string; element: Element; children: ReactNode }) {
  const isSelected = useDocuments(({ selection }) => selection.path === path && selection.ids.includes(element.id));
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isSelected) button.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isSelected]);
  return (
    <button
      ref={button}
      type="button"
      className="list-row"
      aria-current={isSelected}
      data-disabled={element.disabled}
      onClick={() => select(path, [element.id])}
    >
      {children}
    </button>
  );
}
