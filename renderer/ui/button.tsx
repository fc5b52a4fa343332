import type { LucideIcon } from "lucide-react";
import { Tooltip as Radix } from "radix-ui";
import { type ComponentProps, memo, type ReactElement } from "react";
import { keysInWords } from "./keys.ts";
import { useSteady } from "./use-steady.ts";

export function Tooltip({ text, keys, children }: { text: string; keys?: string; children: ReactElement }) {
  return (
    <Radix.Provider delayDuration={450} disableHoverableContent>
      <Radix.Root>
        <Radix.Trigger asChild>{children}</Radix.Trigger>
        <Radix.Portal>
          <Radix.Content className="tooltip" sideOffset={6} collisionPadding={8}>
            {text}
            {keys && <kbd>{keysInWords(keys)}</kbd>}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "primary" | "danger" | "ghost" | "link";
  icon?: LucideIcon;
  tooltip?: string;
  /** The shortcut that its tooltip shows, such as "Mod+S". */
  keys?: string;
}

export function Button({ variant, icon: Icon, tooltip, keys, className = "", children, ...rest }: ButtonProps) {
  const button = (
    <button type="button" className={`button ${className}`} data-variant={variant} {...rest}>
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </button>
  );
  if (!tooltip) return button;
  return (
    <Tooltip text={tooltip} keys={keys}>
      {button}
    </Tooltip>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "tooltip" | "children"> {
  icon: LucideIcon;
  label: string;
  pressed?: boolean;
  small?: boolean;
}

const KeptButton = memo(Button);

export function IconButton({ label, pressed, small, className = "", onClick, ...rest }: IconButtonProps) {
  return (
    <KeptButton
      onClick={useSteady(onClick)}
      variant="ghost"
      className={`icon-button ${className}`}
      aria-label={label}
      aria-pressed={pressed}
      data-small={small}
      tooltip={label}
      {...rest}
    />
  );
}
