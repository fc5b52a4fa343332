import { Command as Palette } from "cmdk";
import { useState } from "react";
import { beginsWords, findThings } from "../../model/search/hits.ts";
import { goToPlace } from "../../model/search/places.ts";
import { isEnabled, useCommandList } from "../../ui/commands/index.ts";
import { closeDialog, Dialog } from "../../ui/index.ts";
import { keysInWords } from "../../ui/keys.ts";
import { HitLine } from "./hit-list.tsx";

const MOST_HITS = 40;

/** The dialog gives the focus back as it closes, and what runs may want to take it. */
function closeAnd(run: () => unknown): void {
  closeDialog();
  setTimeout(run, 20);
}

export function CommandPalette() {
  const [query, setQuery] = useState("");
  const offered = new Map(useCommandList().flatMap((each) => (isEnabled(each) ? [[each.id, each] as const] : [])));
  const commands = [...offered.values()].filter(({ label }) => beginsWords(label, query));
  // The shortest is the nearest to what was typed: "delete" is Delete before it is Delete file.
  if (query) commands.sort((a, b) => a.label.length - b.label.length);
  const hits = query.trim() ? findThings(query).slice(0, MOST_HITS) : [];
  return (
    <Dialog
      title="Search or run a command"
      description="Commands, files, states, nodes, variables and level objects."
      onClose={closeDialog}
    >
      <Palette label="Search or run a command" shouldFilter={false} vimBindings={false} loop>
        <Palette.Input className="input" value={query} onValueChange={setQuery} />
        <Palette.List label="Matches">
          <Palette.Empty>Nothing has those words.</Palette.Empty>
          {commands.length > 0 && (
            <Palette.Group heading="Commands">
              {commands.map(({ id, label, icon: Icon, keys, run }) => (
                <Palette.Item key={id} value={id} className="list-row" onSelect={() => closeAnd(run)}>
                  <span className="menu-icon">{Icon && <Icon size={14} aria-hidden />}</span>
                  <span className="spacer">{label}</span>
                  {keys?.[0] && <kbd>{keysInWords(keys[0])}</kbd>}
                </Palette.Item>
              ))}
            </Palette.Group>
          )}
          {hits.length > 0 && (
            <Palette.Group heading="In the project">
              {hits.map((hit) => {
                const key = JSON.stringify([hit.file, hit.elementId, hit.path]);
                return (
                  <Palette.Item
                    key={key}
                    value={key}
                    className="list-row"
                    onSelect={() => closeAnd(() => goToPlace(hit))}
                  >
                    <HitLine hit={hit} />
                  </Palette.Item>
                );
              })}
            </Palette.Group>
          )}
        </Palette.List>
      </Palette>
    </Dialog>
  );
}
