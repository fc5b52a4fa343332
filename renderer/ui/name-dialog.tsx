import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Field } from "./layout.tsx";

interface NameDialogProps {
  title: string;
  description: string;
  initial?: string;
  /** What its button says. */
  action?: string;
  validate?(name: string): string | undefined;
  onCreate(name: string): void;
  onClose(): void;
  /** Further fields. */
  children?: ReactNode;
}

/** Asks what to call something. */
export function NameDialog({
  initial = "",
  action = "Create",
  validate,
  onCreate,
  children,
  ...dialog
}: NameDialogProps) {
  const [typed, setTyped] = useState(initial);
  const name = typed.trim();
  const fault = name ? validate?.(name) : undefined;
  return (
    <Dialog {...dialog}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onCreate(name);
          dialog.onClose();
        }}
      >
        <Field label="Name" problems={fault ? [{ severity: "error", message: fault }] : []}>
          <input
            className="input"
            aria-label="Name"
            aria-invalid={!!fault}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </Field>
        {children}
        <div className="dialog-buttons">
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!name || !!fault}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
