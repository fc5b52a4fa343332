import { Button, IconButton } from "../index.ts";
import { type Command, isEnabled } from "./command.ts";
import { useCommandCheck } from "./registry.ts";

/** An icon alone, unless `labelled`. It asks again whether it is enabled when it renders, and on `recheckCommands`. */
export function CommandButton({ command, labelled }: { command: Command; labelled?: boolean }) {
  const enabled = useCommandCheck(() => isEnabled(command));
  const { icon, label, keys } = command;
  const shared = { keys: keys?.[0], disabled: !enabled, onClick: () => command.run() };
  if (icon && !labelled) return <IconButton icon={icon} label={label} {...shared} />;
  return (
    <Button icon={icon} tooltip={label} {...shared}>
      {label}
    </Button>
  );
}
