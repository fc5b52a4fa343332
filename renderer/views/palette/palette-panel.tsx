import { ChevronDown, ChevronRight } from "lucide-react";
import { useState } from "react";
import { CATEGORIES, type Category } from "../../../schemas/catalogue/specs.ts";
import { documentOf, useCatalogueVersion, useDocuments } from "../../model/document/index.ts";
import { type Entry, paletteEntries, search } from "../../model/graph/palette-entries.ts";
import { CATEGORY_LOOKS } from "../../model/graph/scene/looks.ts";
import { PALETTE_MIME, useGraphSession } from "../../model/graph/session.ts";
import { EmptyState, sentenceCase } from "../../ui/index.ts";
import { LookIcon } from "../../ui/look-icon.tsx";

function EntryButton({ entry: { item, label, description, look } }: { entry: Entry }) {
  return (
    <button
      type="button"
      className="list-row palette-entry"
      aria-label={`Add ${label}`}
      title={description}
      draggable
      onClick={() => useGraphSession.getState().shown?.add(item)}
      onDragStart={({ dataTransfer }) => dataTransfer.setData(PALETTE_MIME, JSON.stringify(item))}
    >
      <LookIcon look={look} />
      <span className="truncate">{label}</span>
    </button>
  );
}

function CategoryList({
  category,
  entries,
  startsOpen,
}: {
  category: Category;
  entries: Entry[];
  startsOpen: boolean;
}) {
  const [isOpen, setOpen] = useState(startsOpen);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  if (entries.length === 0) return null;
  return (
    <>
      <button type="button" className="list-row" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span className="swatch" style={{ background: `var(--${CATEGORY_LOOKS[category].tone})` }} />
        <span className="spacer">{sentenceCase(category)}</span>
        <Chevron size={13} className="muted" aria-hidden />
      </button>
      {isOpen && entries.map((entry) => <EntryButton key={JSON.stringify(entry.item)} entry={entry} />)}
    </>
  );
}

export function PalettePanel() {
  const shown = useGraphSession((session) => session.shown);
  const body = useDocuments((state) => documentOf(state, "behaviour", state.activeTab)?.body);
  useCatalogueVersion();
  const [text, setText] = useState("");
  if (!shown)
    return <EmptyState title="No graph in view">Open a behaviour's Graph view to add states and nodes.</EmptyState>;
  const entries = paletteEntries(body, shown.kind === "machine");
  const found = text.trim() ? search(entries, text) : undefined;
  return (
    <div className="palette">
      <input
        type="search"
        className="input"
        aria-label="Search nodes"
        placeholder="Search nodes"
        data-settled={text === ""}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !found?.[0]) return;
          shown.add(found[0].item);
          setText("");
        }}
      />
      <div className="panel-scroll" key={shown.kind}>
        {found?.map((entry) => (
          <EntryButton key={JSON.stringify(entry.item)} entry={entry} />
        ))}
        {found?.length === 0 && <EmptyState title="No such node">Try another word.</EmptyState>}
        {!found &&
          CATEGORIES.map((category) => (
            <CategoryList
              key={category}
              category={category}
              entries={entries.filter((entry) => entry.category === category)}
              startsOpen={category === (shown.kind === "machine" ? "states" : "flow")}
            />
          ))}
      </div>
    </div>
  );
}
