import { Plus } from "lucide-react";
import { useState } from "react";
import { toList } from "../../../common/records.ts";
import type { Behaviour, BehaviourNode, State } from "../../../schemas/formats/behaviour-types.ts";
import { editBehaviour } from "../../model/graph/edits/basics.ts";
import { addTransition } from "../../model/graph/edits/state-edits.ts";
import { nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { wordingOf } from "../../model/graph/scene/wording.ts";
import { transitionInWords } from "../../model/graph/scene/words.ts";
import { Select } from "../../ui/index.ts";
import { ElementButton } from "./element-button.tsx";

/** A larger machine is shown in pages, each with the columns that its rows lead to. */
const ROWS_ON_PAGE = 30;

function statesUnder({ states = [] }: State, depth = 0): { state: State; depth: number }[] {
  return states.flatMap((state) => [{ state, depth }, ...statesUnder(state, depth + 1)]);
}

export function TransitionTable({
  path,
  behaviour,
  machine,
}: {
  path: string;
  behaviour: Behaviour;
  machine: BehaviourNode;
}) {
  const [wanted, setPage] = useState(0);
  const all = statesUnder(machine);
  if (all.length === 0) return <p className="message">No states yet. Add some in the graph.</p>;
  const pages = Array.from({ length: Math.ceil(all.length / ROWS_ON_PAGE) }, (_, at) => ({
    value: String(at),
    label: `States ${at * ROWS_ON_PAGE + 1} to ${Math.min(all.length, (at + 1) * ROWS_ON_PAGE)}`,
  }));
  const page = Math.min(wanted, pages.length - 1);
  const rows = [...all.slice(page * ROWS_ON_PAGE, (page + 1) * ROWS_ON_PAGE), { state: machine as State, depth: 0 }];
  const transitions = rows.flatMap(({ state }) => state.transitions ?? []);
  const shown = new Set([...rows.map(({ state }) => state.id), ...transitions.flatMap(({ to }) => toList(to))]);
  const columns: (State | undefined)[] = all.map(({ state }) => state).filter(({ id }) => shown.has(id));
  const leadsNowhere = (to: string | string[] | undefined) =>
    !columns.some((state) => state && toList(to).includes(state.id));
  if (transitions.some(({ to }) => leadsNowhere(to))) columns.push(undefined);
  const wording = wordingOf(behaviour);
  const titleOf = (state: State | undefined) => (state === machine ? "Any state" : state ? nameOf(state) : "No target");

  function cell(from: State, to: State | undefined) {
    const label = `Add a transition from ${titleOf(from)} to ${titleOf(to)}`;
    return (
      <td key={to?.id ?? ""} data-same={from === to}>
        {from.transitions?.map(
          (each, at) =>
            (to ? toList(each.to).includes(to.id) : leadsNowhere(each.to)) && (
              <ElementButton key={each.id} path={path} element={each}>
                <span className="order">{at + 1}</span> {transitionInWords(each, wording)}
              </ElementButton>
            ),
        )}
        {from.kind !== "final" && from.kind !== "history" && (
          <button
            type="button"
            className="cell-add"
            aria-label={label}
            title={label}
            onClick={() => editBehaviour(path, "Add transition", (draft) => addTransition(draft, from.id, to?.id))}
          >
            <Plus size={13} aria-hidden />
          </button>
        )}
      </td>
    );
  }

  return (
    <>
      {pages.length > 1 && (
        <div className="row">
          <Select label="Rows" value={String(page)} options={pages} onChange={(next) => setPage(Number(next))} />
        </div>
      )}
      <table className="grid transitions">
        <thead>
          <tr>
            <th scope="col" className="muted">
              From ↓ to →
            </th>
            {columns.map((state) => (
              <th key={state?.id ?? ""} scope="col">
                {titleOf(state)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ state, depth }) => (
            <tr key={state.id}>
              <th scope="row" style={{ paddingLeft: depth * 12 }}>
                <ElementButton path={path} element={state}>
                  {titleOf(state)}
                </ElementButton>
              </th>
              {columns.map((to) => cell(state, to))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
