import { useEffect, useId, useRef, useState } from "react";
import { holdPending } from "./pending.ts";

interface TextFieldProps {
  /** Its accessible name. */
  label: string;
  value: string;
  /** Called once, on Enter, on leaving the field or on saving. */
  onCommit(text: string): void;
  /** Says why a text cannot be committed. */
  validate?(text: string): string | undefined;
  placeholder?: string;
  unit?: string;
  mono?: boolean;
  suggestions?: readonly string[];
}

export function TextField({ label, value, onCommit, validate, placeholder, unit, mono, suggestions }: TextFieldProps) {
  const [draft, setDraft] = useState<string>();
  const typed = useRef<{ commit(): void; withdraw(): void }>(undefined);
  const listId = useId();
  const fault = draft === undefined ? undefined : validate?.(draft);

  function drop(): void {
    typed.current?.withdraw();
    typed.current = undefined;
    setDraft(undefined);
  }

  function type(text: string): void {
    typed.current?.withdraw();
    // This closure keeps the target of the moment of typing, whatever the field shows by the time it commits.
    const commit = () => {
      drop();
      if (text !== value && !validate?.(text)) onCommit(text);
    };
    typed.current = { commit, withdraw: holdPending(commit) };
    setDraft(text);
  }

  useEffect(() => () => typed.current?.commit(), []);

  return (
    <div className="input-box">
      <label className="input" data-invalid={!!fault} data-mono={mono}>
        <input
          aria-label={label}
          aria-invalid={!!fault}
          data-settled={draft === undefined}
          value={draft ?? value}
          placeholder={placeholder}
          spellCheck={false}
          list={suggestions && listId}
          onChange={(event) => type(event.target.value)}
          onBlur={() => typed.current?.commit()}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !fault) typed.current?.commit();
            if (event.key === "Escape") drop();
          }}
        />
        {unit && <span className="muted">{unit}</span>}
      </label>
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
      {fault && (
        <p className="message" data-severity="error" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
