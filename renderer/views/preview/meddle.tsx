import { Zap } from "lucide-react";
import type { ComponentProps, SubmitEvent } from "react";
import { canChange } from "../../model/run/transport-commands.ts";
import { send, useRun } from "../../model/run/viewer.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Popover } from "../../ui/popover.tsx";

function Deed({ verb, onDo, ...input }: { verb: string; onDo(text: string): void } & ComponentProps<"input">) {
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onDo(String(new FormData(event.currentTarget).get("typed")).trim());
  }
  return (
    <form className="row" onSubmit={submit}>
      <input className="input" name="typed" required autoComplete="off" {...input} />
      <Button type="submit">{verb}</Button>
    </form>
  );
}

/** Things to do to the watched agent while it runs. */
export function Meddle() {
  const agent = useRun((run) =>
    canChange(run) ? run.frame?.agents.find(({ id, alive }) => alive && id === run.watched)?.id : undefined,
  );
  const isAttached = useRun((run) => run.isAttached);
  const label = isAttached ? "Send an event" : "Send an event or deal damage";
  const trigger = <IconButton icon={Zap} label={label} disabled={agent === undefined} />;
  if (agent === undefined) return trigger;
  return (
    <Popover title={`Do something to ${agent}`} trigger={trigger}>
      <Deed
        verb="Send"
        aria-label="Event to send"
        placeholder="An event's name"
        pattern=".*\S.*"
        onDo={(event) => send({ type: "intervene", action: { type: "send", agent, event } })}
      />
      {!isAttached && (
        <>
          <Deed
            verb="Damage"
            aria-label="Amount of damage"
            type="number"
            min={0}
            step="any"
            defaultValue={10}
            onDo={(amount) => send({ type: "intervene", action: { type: "damage", agent, amount: Number(amount) } })}
          />
          <p className="message">To move an agent, drag it.</p>
        </>
      )}
    </Popover>
  );
}
