import { Popover as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

/** A small form that opens from `trigger`, and leaves the run in sight. */
export function Popover({ title, trigger, children }: { title: string; trigger: ReactElement; children: ReactNode }) {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="menu run-popover" aria-label={title} sideOffset={4} collisionPadding={8}>
          <strong>{title}</strong>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
