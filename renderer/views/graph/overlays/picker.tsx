import { Command } from "cmdk";
import { Dialog } from "radix-ui";
import { useState } from "react";
import { search } from "../../../model/graph/palette-entries.ts";
import { type Picking, useGraphSession } from "../../../model/graph/session.ts";
import { LookIcon } from "../../../ui/look-icon.tsx";

const SIZE = { width: 300, height: 340 };
const MOST_LISTED = 100;

/** A list to search and pick from, at the cursor. */
export function Picker({ picking: { title, choices, at }, onClosed }: { picking: Picking; onClosed(): void }) {
  const [text, setText] = useState("");
  const found = search(choices, text).slice(0, MOST_LISTED);
  const close = () => useGraphSession.setState({ picking: undefined });
  const left = Math.max(8, Math.min(at.x, innerWidth - SIZE.width - 8));
  const top = Math.max(8, Math.min(at.y, innerHeight - SIZE.height - 8));
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Content
          className="menu graph-picker"
          style={{ left, top, width: SIZE.width }}
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            onClosed();
          }}
        >
          <Dialog.Title>{title}</Dialog.Title>
          <Command label={title} shouldFilter={false} loop>
            <Command.Input className="input" placeholder="Search" value={text} onValueChange={setText} />
            <Command.List>
              <Command.Empty className="muted">Nothing matches.</Command.Empty>
              {found.map((choice) => (
                <Command.Item
                  key={choices.indexOf(choice)}
                  value={String(choices.indexOf(choice))}
                  className="menu-item"
                  aria-label={choice.label}
                  title={choice.description}
                  onSelect={() => {
                    close();
                    choice.run();
                  }}
                >
                  {choice.look && <LookIcon look={choice.look} />}
                  <span className="truncate">{choice.label}</span>
                  <small className="truncate muted">{choice.description}</small>
                </Command.Item>
              ))}
            </Command.List>
          </Command>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
