import { useEffect, useId, useRef, useState } from "react";
import { type Completion, useCompletions } from "./completions.tsx";
import { toast } from "./notices.ts";
import { holdPending } from "./pending.ts";

interface TextFieldProps {
  /** Its accessible name. */
  label: string;
  value: string;
  /** Called once, on Enter, on leaving the field or on saving. */
  onCommit(text: string): void;
  /** Says why a text cannot be committed. */
  validate?(text: string): string | undefined;
  /** Says what is wrong with a text that can be committed all the same. */
  warn?(text: string): string | undefined;
  /** Is given the text before the caret. */
  complete?(before: string): readonly Completion[];
  placeholder?: string;
  unit?: string;
  mono?: boolean;
  /** It wraps, and grows to show all of its text. */
  wraps?: boolean;
  suggestions?: readonly string[];
}

export function TextField(props: TextFieldProps) {
  const { label, value, onCommit, validate, warn, complete, placeholder, unit, mono, wraps, suggestions } = props;
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Input = wraps ? "textarea" : "input";
  const completions = useCompletions(take);
  const [draft, setDraft] = useState<string>();
  const typed = useRef<{ commit(): void; withdraw(): void }>(undefined);
  const inputId = useId();
  const listId = useId();
  const fault = draft === undefined ? undefined : validate?.(draft);
  const message = fault ?? (draft === undefined ? undefined : warn?.(draft));

  function drop(): void {
    typed.current?.withdraw();
    typed.current = undefined;
    setDraft(undefined);
    completions.offer([]);
  }

  function type(text: string): void {
    typed.current?.withdraw();
    // This closure keeps the target of the moment of typing, whatever the field shows by the time it commits.
    const commit = () => {
      drop();
      if (text === value) return;
      const refusal = validate?.(text);
      if (refusal) toast(`${label} was not changed${text.trim() && ` to “${text}”`}. ${refusal}`);
      else onCommit(text);
    };
    typed.current = { commit, withdraw: holdPending(commit) };
    setDraft(text);
    if (complete) completions.offer(complete(text.slice(0, input.current?.selectionStart ?? 0)));
  }

  function take({ text, replaces }: Completion): void {
    if (!input.current) return;
    const caret = input.current.selectionStart ?? 0;
    input.current.setRangeText(text, caret - replaces, caret, "end");
    type(input.current.value);
  }

  useEffect(() => () => typed.current?.commit(), []);

  return (
    <div className="input-box">
      <label className="input" htmlFor={inputId} data-invalid={!!message} data-mono={mono}>
        <Input
          id={inputId}
          ref={input}
          {...completions.inputProps}
          aria-label={label}
          aria-invalid={!!message}
          data-settled={draft === undefined}
          value={draft ?? value}
          placeholder={placeholder}
          spellCheck={false}
          list={suggestions && listId}
          onChange={(event) => type(event.target.value)}
          onBlur={() => typed.current?.commit()}
          onKeyDown={(event) => {
            if (completions.onKey(event)) return;
            // The edit may raise a question, whose focused button this same key would go on to press.
            if (event.key === "Enter" && (wraps || !event.currentTarget.form)) event.preventDefault();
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
      {completions.list}
      {message && (
        <p className="message" data-severity="error" role="alert">
          {message}
        </p>
      )}
    </div>
  );
}
