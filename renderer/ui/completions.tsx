import { type KeyboardEvent, useId, useState } from "react";

export interface Completion {
  label: string;
  detail: string;
  /** Takes the place of the last `replaces` characters before the caret. */
  text: string;
  replaces: number;
}

/** A list under a text field. Arrows choose, Tab or Enter takes, and Escape closes it. */
export function useCompletions(take: (completion: Completion) => void) {
  const [{ offered, at }, setState] = useState<{ offered: readonly Completion[]; at: number }>({ offered: [], at: 0 });
  const id = useId();
  const offer = (next: readonly Completion[]) => setState({ offered: next, at: 0 });
  const chosen = offered[at];

  /** True if the key was used. */
  function onKey(event: KeyboardEvent): boolean {
    const step = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
    if (!chosen) return false;
    if (step !== undefined) setState({ offered, at: (at + step) % offered.length });
    else if (event.key === "Tab" || event.key === "Enter") take(chosen);
    else if (event.key === "Escape") offer([]);
    else {
      // The caret may move, away from the word that these complete.
      offer([]);
      return false;
    }
    event.preventDefault();
    return true;
  }

  const list = chosen && (
    <div id={id} className="completions" role="listbox" aria-label="Completions">
      {offered.map((each, index) => (
        <div
          key={each.text}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          className="list-row"
          aria-selected={index === at}
          onMouseDown={(event) => {
            event.preventDefault();
            take(each);
          }}
        >
          <span className="truncate">{each.label}</span> <span className="list-value muted">{each.detail}</span>
        </div>
      ))}
    </div>
  );
  return { offer, onKey, list, inputProps: chosen && { "aria-controls": id, "aria-activedescendant": `${id}-${at}` } };
}
