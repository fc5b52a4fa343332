import { DropdownMenu } from "radix-ui";
import { createPortal } from "react-dom";
import { NameDialog } from "../../ui/index.ts";
import { Items } from "../../ui/menu.tsx";
import { useGraphSession } from "../session.ts";
import { Picker } from "./picker.tsx";

const { setState } = useGraphSession;

/** What opens over a canvas. `onClosed` hands the keyboard back to it. */
export function Popups({ onClosed }: { onClosed(): void }) {
  const picking = useGraphSession((session) => session.picking);
  const menu = useGraphSession((session) => session.menu);
  const namingSubtree = useGraphSession((session) => session.namingSubtree);
  return (
    <>
      {picking && <Picker picking={picking} onClosed={onClosed} />}
      {menu && (
        <DropdownMenu.Root
          key={`${menu.at.x} ${menu.at.y}`}
          open
          modal={false}
          onOpenChange={() => setState({ menu: undefined })}
        >
          {createPortal(
            <DropdownMenu.Trigger asChild>
              <span style={{ position: "fixed", left: menu.at.x, top: menu.at.y }} />
            </DropdownMenu.Trigger>,
            document.body,
          )}
          <DropdownMenu.Portal>
            <DropdownMenu.Content
              className="menu"
              aria-label="Graph commands"
              aria-labelledby={undefined}
              side="right"
              align="start"
              collisionPadding={8}
              onCloseAutoFocus={(event) => {
                event.preventDefault();
                onClosed();
              }}
            >
              <Items items={menu.items} />
            </DropdownMenu.Content>
          </DropdownMenu.Portal>
        </DropdownMenu.Root>
      )}
      {namingSubtree && (
        <NameDialog
          title="Extract subtree"
          description="It moves to a file of its own, which other behaviours can run too. The variables that it uses become its inputs."
          onCreate={namingSubtree}
          onClose={() => setState({ namingSubtree: undefined })}
        />
      )}
    </>
  );
}
