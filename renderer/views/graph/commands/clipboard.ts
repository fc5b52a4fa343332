import { ClipboardPaste, Copy, CopyPlus, Scissors } from "lucide-react";
import { useEffect } from "react";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { catalogue, select } from "../../../model/document/index.ts";
import { clip, readClipping } from "../../../model/graph/edits/clipping.ts";
import type { Spot } from "../../../model/graph/scene/geometry.ts";
import { topOf } from "../../../model/graph/scene/stacks.ts";
import { toast } from "../../../ui/index.ts";
import { type CanvasView, type Context, contextOf, type GraphCommand, wholeCardsOf } from "./context.ts";

/** Stands in where the system's clipboard may not be read. */
let lastCopied = "";

function copiedIds(context: Context): string[] {
  const { ids, cards } = context;
  const shown = new Set(cards.map(({ id }) => id));
  return [...wholeCardsOf(context), ...ids.filter((id) => !shown.has(id))];
}

function clipSelection(context: Context): Behaviour {
  const ids = copiedIds(context);
  return clip(context.behaviour, ids, context.rules.placesOf(ids));
}

function copy(context: Context): void {
  lastCopied = JSON.stringify(clipSelection(context), undefined, 2);
  navigator.clipboard.writeText(lastCopied).catch(() => toast("The system's clipboard could not be written.", "error"));
}

function put(context: Context, label: string, read: () => Behaviour, where: { at?: Spot; beside?: string }): void {
  let ids: string[] | undefined;
  context.rules.edit(label, (draft) => {
    const clipping = read();
    ids = context.rules.paste(draft, clipping, where);
    const body = clipping.body === draft.body ? undefined : catalogue.bodies.get(clipping.body ?? "");
    if (body) toast(`This was made for the ${body.label} body. Problems lists whatever does not fit here.`);
  });
  if (ids) select(context.path, ids);
}

function paste(view: CanvasView, text: string, at: Spot | undefined): void {
  const context = contextOf(view);
  if (context) put(context, "Paste", () => readClipping(text), { at });
}

const hasCopyable = (context: Context) => copiedIds(context).length > 0;

export const clipboardCommands = (view: () => CanvasView): GraphCommand[] => [
  {
    id: "graph.cut",
    label: "Cut",
    icon: Scissors,
    keys: ["Mod+X"],
    section: 3,
    when: hasCopyable,
    run(context) {
      copy(context);
      context.rules.remove(copiedIds(context));
    },
  },
  { id: "graph.copy", label: "Copy", icon: Copy, keys: ["Mod+C"], section: 3, when: hasCopyable, run: copy },
  {
    id: "graph.paste",
    label: "Paste",
    icon: ClipboardPaste,
    keys: ["Mod+V"],
    section: 3,
    async run({ aim }) {
      const { at } = aim();
      const text = await navigator.clipboard.readText().catch(() => lastCopied);
      paste(view(), text, at);
    },
  },
  {
    id: "graph.duplicate",
    label: "Duplicate",
    icon: CopyPlus,
    keys: ["Mod+D"],
    section: 3,
    when: hasCopyable,
    run(context) {
      const last = context.cards.findLast(
        ({ parent, stack }) => !context.ids.includes((stack ? stack.under : parent) ?? ""),
      );
      const beside = last && topOf(last);
      put(context, "Duplicate", () => clipSelection(context), { beside: beside ?? context.transitions[0] });
    },
  },
];

/**
 * Keeps the paste key from the shortcuts, because the browser's own paste event needs no permission. Selected text
 * keeps the copy key too.
 */
export function useClipboardKeys(view: () => CanvasView): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!event.ctrlKey && !event.metaKey) return;
      const key = event.key.toLowerCase();
      const isOnText = String(getSelection()) !== "" && !document.activeElement?.closest(".graph");
      if (key === "v" || (key === "c" && isOnText)) event.stopPropagation();
    }
    function onPaste(event: ClipboardEvent): void {
      const isElsewhere = document.activeElement?.closest("input, textarea, [contenteditable], [role=dialog]");
      if (isElsewhere || event.defaultPrevented) return;
      event.preventDefault();
      paste(view(), event.clipboardData?.getData("text/plain") ?? "", view().aim().at);
    }
    document.addEventListener("keydown", onKeyDown);
    document.addEventListener("paste", onPaste);
    return () => {
      document.removeEventListener("keydown", onKeyDown);
      document.removeEventListener("paste", onPaste);
    };
  }, [view]);
}
