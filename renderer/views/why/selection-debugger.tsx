import { Fragment } from "react";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { isOn, toggleBreakpoint, useDebugging } from "../../model/debugger/state.ts";
import { useDocuments, useSelectedIds } from "../../model/document/index.ts";
import { indexOf } from "../../model/graph/scene/behaviour-index.ts";
import { shownElement } from "../../model/graph/scene/canvas.ts";
import { useLiveAgent } from "../../model/run/live.ts";
import { useRun } from "../../model/run/viewer.ts";
import { Section, Toggle } from "../../ui/index.ts";
import { WhyBox, WriterBox } from "./why-box.tsx";
import { WorkingRows } from "./working-rows.tsx";
import "./why.css";

interface Inspected {
  path: string;
  behaviour: Behaviour;
}

const PAUSES = { enter: "Pause when entered", exit: "Pause when left", take: "Pause when taken" };

function useSelected({ path, behaviour }: Inspected) {
  const [id, ...others] = useSelectedIds(path).filter((each) => indexOf(behaviour).has(each));
  const visit = id === undefined || others.length > 0 ? undefined : indexOf(behaviour).get(shownElement(behaviour, id));
  if (!visit) return undefined;
  const element = { behaviour: nameOfPath(path), id: visit.element.id };
  // A state's one node has no card of its own to select.
  const worker = visit.kind === "state" && visit.element.do ? { ...element, id: visit.element.do.id } : element;
  return { kind: visit.kind, element, worker };
}

/** The top of the inspector: what the run has to say of the selection. */
export function WhySelected(inspected: Inspected) {
  const selected = useSelected(inspected);
  const variable = useDocuments(({ selection }) => selection.variable);
  const live = useLiveAgent();
  const hasRun = useRun(({ frame }) => !!frame?.tick);
  if (!live || !hasRun) return null;
  const { agent } = live;
  if (selected)
    return (
      <Fragment key={`${agent} ${selected.element.id}`}>
        <WhyBox agent={agent} element={selected.element} />
        <WorkingRows element={selected.worker} />
      </Fragment>
    );
  if (variable === undefined || live.behaviour !== nameOfPath(inspected.path)) return null;
  return <WriterBox key={`${agent} ${variable}`} agent={agent} variable={variable} />;
}

export function PauseAtSelected(inspected: Inspected) {
  const selected = useSelected(inspected);
  const breakpoints = useDebugging((state) => state.breakpoints);
  if (!selected) return null;
  const { kind, element } = selected;
  return (
    <Section title="Breakpoint">
      {(kind === "transition" ? (["take"] as const) : (["enter", "exit"] as const)).map((on) => (
        <div key={on} className="row">
          <span className="spacer muted" aria-hidden>
            {PAUSES[on]}
          </span>
          <Toggle
            label={PAUSES[on]}
            value={breakpoints.some((each) => each.on === on && isOn(each, element))}
            onChange={() => toggleBreakpoint({ on, ...element })}
          />
        </div>
      ))}
    </Section>
  );
}
