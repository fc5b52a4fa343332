import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { Fragment, type ReactElement } from "react";
import { keysInWords } from "./keys.ts";

export interface MenuItem {
  label: string;
  run(): void;
  icon?: LucideIcon;
  keys?: string;
  disabled?: boolean;
  /** Makes it a tick box. */
  checked?: boolean;
  startsGroup?: boolean;
}

function Items({ items }: { items: readonly MenuItem[] | (() => readonly MenuItem[]) }) {
  return (typeof items === "function" ? items() : items).map((item) => {
    const Icon = item.checked ? Check : item.icon;
    const Item = item.checked === undefined ? DropdownMenu.Item : DropdownMenu.CheckboxItem;
    return (
      <Fragment key={item.label}>
        {item.startsGroup && <DropdownMenu.Separator className="menu-separator" />}
        <Item className="menu-item" disabled={item.disabled} checked={item.checked} onSelect={() => item.run()}>
          <span className="menu-icon">{Icon && <Icon size={14} aria-hidden />}</span>
          <span className="spacer">{item.label}</span>
          {item.keys && <kbd aria-hidden>{keysInWords(item.keys)}</kbd>}
        </Item>
      </Fragment>
    );
  });
}

/** `children` is the button that opens it. `items` may be a function, which is asked on opening. */
export function Menu({ items, children }: Parameters<typeof Items>[0] & { children: ReactElement }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8}>
          <Items items={items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
