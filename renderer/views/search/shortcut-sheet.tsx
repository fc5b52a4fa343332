import { useCommandList } from "../../ui/commands/index.ts";
import { Button, closeDialog, Dialog, Section } from "../../ui/index.ts";
import { keysInWords } from "../../ui/keys.ts";

export function ShortcutSheet() {
  const commands = [...new Map(useCommandList().map((each) => [each.id, each])).values()].filter(({ keys }) => keys);
  const groups = [...new Set(commands.map(({ menu }) => menu))].sort();
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="A graph or level adds its own while it is in view."
      onClose={closeDialog}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="shortcuts" aria-label="Shortcuts" tabIndex={0}>
        <div>
          {groups.map((group) => (
            <Section key={group ?? ""} title={group ?? "Other"}>
              {commands
                .filter(({ menu }) => menu === group)
                .map(({ id, label, keys }) => (
                  <div key={id} className="row">
                    <span className="spacer">{label}</span>
                    <kbd>{keys?.map(keysInWords).join(", ")}</kbd>
                  </div>
                ))}
            </Section>
          ))}
        </div>
      </section>
      <div className="dialog-buttons">
        <Button onClick={closeDialog}>Close</Button>
      </div>
    </Dialog>
  );
}
