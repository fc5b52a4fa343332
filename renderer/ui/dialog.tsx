import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { create } from "zustand";
import { Button, IconButton } from "./button.tsx";
import { dismissToast, useNotices } from "./notices.ts";

/** Open for as long as it is rendered. */
export function Dialog(props: { title: string; description: string; onClose(): void; children: ReactNode }) {
  return (
    <Radix.Root open onOpenChange={props.onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" />
        <Radix.Content className="dialog">
          <Radix.Title>{props.title}</Radix.Title>
          <Radix.Description>{props.description}</Radix.Description>
          {props.children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

const useShown = create<{ dialog?: ReactNode }>(() => ({}));

/** For a dialog that belongs to a command rather than to a panel. */
export function showDialog(dialog: ReactNode): void {
  useShown.setState({ dialog });
}

export function closeDialog(): void {
  showDialog(undefined);
}

/** Shows what `showDialog`, `toast`, `ask` and `confirm` have to say. Mounted once. */
export function Notices() {
  const { toasts, question } = useNotices();
  const { dialog } = useShown();
  return (
    <>
      {dialog}
      {question && (
        <Dialog title={question.title} description={question.message} onClose={() => question.reply(undefined)}>
          <div className="dialog-buttons">
            <Button onClick={() => question.reply(undefined)}>Cancel</Button>
            {question.answers.map((answer) => {
              const isLast = answer === question.answers.at(-1);
              return (
                <Button
                  key={answer}
                  variant={isLast ? "primary" : undefined}
                  autoFocus={isLast}
                  onClick={() => question.reply(answer)}
                >
                  {answer}
                </Button>
              );
            })}
          </div>
        </Dialog>
      )}
      <div className="toasts">
        {toasts.map((each) => (
          <div key={each.message} className="toast" role={each.kind === "error" ? "alert" : "status"}>
            {each.message}
            <IconButton small icon={X} label="Dismiss" onClick={() => dismissToast(each)} />
          </div>
        ))}
      </div>
    </>
  );
}
