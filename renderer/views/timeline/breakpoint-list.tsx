import { Plus, X } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import type { Breakpoint } from "../../../debugger/index.ts";
import type { Project } from "../../../schemas/project.ts";
import { reveal, setBreakpoints, useDebugging } from "../../model/debugger/state.ts";
import { useProject } from "../../model/document/index.ts";
import { indexOf, nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { askRun, useRun } from "../../model/run/viewer.ts";
import { IconButton, Messages, optionsOf, Select } from "../../ui/index.ts";

const VERBS = { enter: "Enters", exit: "Leaves", take: "Takes" };
const KINDS = optionsOf(["condition", "event"] as const);

function inWords(breakpoint: Breakpoint, project: Project): string {
  if (breakpoint.on === "event") return `Event “${breakpoint.event}”`;
  if (breakpoint.on === "condition") return breakpoint.when;
  const behaviour = project.behaviour.get(breakpoint.behaviour);
  const visit = behaviour && indexOf(behaviour).get(breakpoint.id);
  return `${VERBS[breakpoint.on]} “${visit ? nameOf(visit.element) : `${breakpoint.id} (missing)`}”`;
}

const keyOf = ({ agent: _, ...what }: Breakpoint) => JSON.stringify(what);

function NewBreakpoint() {
  const [kind, setKind] = useState<"condition" | "event">("condition");
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string>();
  const text = typed.trim();

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const found = kind === "condition" ? await askRun("conditionFault", text) : undefined;
    setFault(found);
    if (found) return;
    const added: Breakpoint = kind === "event" ? { on: kind, event: text } : { on: kind, when: text };
    setBreakpoints((list) => [...list.filter((each) => keyOf(each) !== keyOf(added)), added]);
    setTyped("");
  }

  return (
    <form onSubmit={add}>
      <div className="row">
        <Select<typeof kind> label="Pause on" value={kind} options={KINDS} onChange={setKind} />
        <input
          className="input"
          aria-label={`Pause on this ${kind}`}
          aria-invalid={!!fault}
          placeholder={kind === "event" ? "Its name, or * for any" : "Such as health < 30"}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <IconButton type="submit" icon={Plus} label="Add the breakpoint" disabled={!text} />
      </div>
      <Messages problems={fault ? [{ severity: "error", message: fault }] : []} />
    </form>
  );
}

export function BreakpointList() {
  const breakpoints = useDebugging((state) => state.breakpoints);
  const project = useProject();
  const agents = useRun(useShallow(({ frame }) => frame?.agents.map(({ id }) => id) ?? []));
  return (
    <>
      <NewBreakpoint />
      <ul aria-label="Breakpoints">
        {breakpoints.map((breakpoint) => {
          const words = inWords(breakpoint, project);
          const setAgent = (agent?: string) =>
            setBreakpoints((list) => list.map((each) => (each === breakpoint ? { ...each, agent } : each)));
          const name = <span className="truncate">{words}</span>;
          return (
            <li key={keyOf(breakpoint)} className="row" title={words}>
              {"id" in breakpoint ? (
                <button type="button" className="list-row" onClick={() => reveal(breakpoint)}>
                  {name}
                </button>
              ) : (
                <span className="list-row">{name}</span>
              )}
              <Select
                label={`Whom to pause for: ${words}`}
                placeholder="All agents"
                value={breakpoint.agent}
                options={agents.map((id) => ({ value: id, label: id }))}
                onChange={setAgent}
                onClear={setAgent}
              />
              <IconButton
                small
                icon={X}
                label={`Remove the breakpoint: ${words}`}
                onClick={() => setBreakpoints((list) => list.filter((each) => each !== breakpoint))}
              />
            </li>
          );
        })}
      </ul>
      {breakpoints.length === 0 && <p className="message">Or select a state, node or transition, and press F9.</p>}
    </>
  );
}
