import { Check, ChevronRight, type LucideIcon } from "lucide-react";
import { ContextMenu, DropdownMenu } from "radix-ui";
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

interface MenuProps {
  /** A function is asked on opening. */
  items: readonly MenuItem[] | (() => readonly MenuItem[]);
  children: ReactElement;
}

function Items({
  items,
  kit = DropdownMenu,
}: Pick<MenuProps, "items"> & { kit?: typeof DropdownMenu | typeof ContextMenu }) {
  return (typeof items === "function" ? items() : items).map((item) => {
    const Icon = item.checked ? Check : item.icon;
    const Item = item.checked === undefined ? kit.Item : kit.CheckboxItem;
    return (
      <Fragment key={item.label}>
        {item.startsGroup && <kit.Separator className="menu-separator" />}
        <Item className="menu-item" disabled={item.disabled} checked={item.checked} onSelect={() => item.run()}>
          <span className="menu-icon">{Icon && <Icon size={14} aria-hidden />}</span>
          <span className="spacer">{item.label}</span>
          {item.keys && <kbd aria-hidden>{keysInWords(item.keys)}</kbd>}
        </Item>
      </Fragment>
    );
  });
}

function Submenu({ label, items }: { label: string; items: MenuProps["items"] }) {
  return (
    <DropdownMenu.Sub>
      <DropdownMenu.SubTrigger className="menu-item">
        <span className="menu-icon" />
        <span className="spacer">{label}</span>
        <ChevronRight size={14} aria-hidden />
      </DropdownMenu.SubTrigger>
      <DropdownMenu.Portal>
        <DropdownMenu.SubContent className="menu" collisionPadding={8}>
          <Items items={items} />
        </DropdownMenu.SubContent>
      </DropdownMenu.Portal>
    </DropdownMenu.Sub>
  );
}

/** `children` is the button that opens it. */
export function Menu({ items, submenus, children }: MenuProps & { submenus?: Record<string, MenuProps["items"]> }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8}>
          <Items items={items} />
          {submenus && <DropdownMenu.Separator className="menu-separator" />}
          {Object.entries(submenus ?? {}).map(([label, each]) => (
            <Submenu key={label} label={label} items={each} />
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function RightClickMenu({ items, children }: MenuProps) {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content
          className="menu"
          collisionPadding={8}
          // A field that the chosen item has opened keeps the focus.
          onCloseAutoFocus={(event) => document.activeElement !== document.body && event.preventDefault()}
        >
          <Items items={items} kit={ContextMenu} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
