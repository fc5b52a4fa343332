import { Plus, X } from "lucide-react";
import { use, useState } from "react";
import type { Problem } from "../../../schemas/problem.ts";
import { readablesOf } from "../../graph/model/words.ts";
import { Button, IconButton, Messages, Segmented, TextField } from "../../ui/index.ts";
import { Inspected } from "../inspected.ts";
import { firstTest, type Row, readCondition, writeCondition } from "./rows.ts";
import { TestRow } from "./test-row.tsx";

const JOINERS = [
  { value: "and", label: "All of these" },
  { value: "or", label: "Any of these" },
] as const;

interface ConditionEditorProps {
  value: string | undefined;
  onChange(text: string | undefined): void;
  problems: readonly Problem[];
}

/** Pickers and text are two views of the one expression. */
export function ConditionEditor({ value, onChange, problems }: ConditionEditorProps) {
  const [asText, setAsText] = useState(false);
  const { joiner, rows } = readCondition(value);
  const first = [...readablesOf(use(Inspected).behaviour)].find(([, { type }]) => type !== "point");
  const write = (next: Row[]) => onChange(writeCondition({ joiner, rows: next }));

  const pickers = rows.map((row, at) => (
    <fieldset key={at} className="condition-row" aria-label={`Condition ${at + 1}`}>
      {"name" in row ? (
        <TestRow test={row} onChange={(test) => write(rows.with(at, test))} />
      ) : (
        <TextField
          mono
          label="Expression"
          value={row.text}
          onCommit={(text) => write(text.trim() ? rows.with(at, { text }) : rows.toSpliced(at, 1))}
        />
      )}
      <IconButton small icon={X} label="Remove condition" onClick={() => write(rows.toSpliced(at, 1))} />
    </fieldset>
  ));

  return (
    <>
      {!asText && rows.length > 1 && (
        <Segmented
          label="Conditions needed"
          value={joiner}
          options={JOINERS}
          onChange={(next) => onChange(writeCondition({ joiner: next, rows }))}
        />
      )}
      {asText ? (
        <div className="row">
          <TextField
            mono
            label="Condition as text"
            placeholder="health < 30 and not alert"
            value={value ?? ""}
            onCommit={(text) => onChange(text.trim() || undefined)}
          />
        </div>
      ) : (
        pickers
      )}
      <Messages problems={problems} />
      <div className="row">
        {!asText && first && (
          <Button variant="link" icon={Plus} onClick={() => write([...rows, firstTest(...first)])}>
            Add condition
          </Button>
        )}
        {!first && <span className="muted">Add a variable or a body to test.</span>}
        <span className="spacer" />
        <Button variant="link" className="quiet" onClick={() => setAsText(!asText)}>
          {asText ? "Use pickers" : "Edit as text"}
        </Button>
      </div>
    </>
  );
}
