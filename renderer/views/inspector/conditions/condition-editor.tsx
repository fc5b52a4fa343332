import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Problem } from "../../../../schemas/problems/problem.ts";
import { Button, IconButton, Messages, Segmented } from "../../../ui/index.ts";
import { ExpressionField } from "../fields/expression-field.tsx";
import { canPick, writeTerm } from "../fields/terms.ts";
import { useTerms } from "../fields/terms-here.tsx";
import { isWrittenOut } from "../fields/value-text.ts";
import { type Condition, firstTest, type Row, readCondition, withRow, writeCondition } from "./rows.ts";
import { TestRow } from "./test-row.tsx";

const JOINERS = [
  { value: "and", label: "All of these" },
  { value: "or", label: "Any of these" },
] as const;
const CONDITION = { type: "boolean", pure: true } as const;

interface GroupProps {
  condition: Condition;
  onChange(condition: Condition): void;
  /** Ends the line of buttons. */
  children: ReactNode;
}

function Group({ condition: { joiner, rows }, onChange, children }: GroupProps) {
  const testable = useTerms().filter(({ type }) => type !== "point");
  const first = testable.find(({ value }) => !isWrittenOut(value)) ?? testable[0];
  const fresh = first && firstTest(writeTerm(first), first);
  const write = (next: Row[]) => onChange({ joiner, rows: next });

  function line(row: Row, at: number) {
    const set = (next: Row) => write(rows.with(at, next));
    const remove = () => write(rows.toSpliced(at, 1));
    if ("rows" in row)
      return (
        <fieldset key={at} className="form-group" aria-label={`Group ${at + 1}`}>
          <Group condition={row} onChange={set}>
            <IconButton small icon={X} label="Remove group" onClick={remove} />
          </Group>
        </fieldset>
      );
    return (
      <fieldset key={at} className="condition-row" aria-label={`Condition ${at + 1}`}>
        {"name" in row ? (
          <TestRow test={row} onChange={set} />
        ) : (
          <ExpressionField
            label="Expression"
            expected={CONDITION}
            value={row.text}
            onCommit={(text) => (text.trim() ? set({ text }) : remove())}
          />
        )}
        <IconButton small icon={X} label="Remove condition" onClick={remove} />
      </fieldset>
    );
  }

  return (
    <>
      {rows.length > 1 && (
        <Segmented
          label="Conditions needed"
          value={joiner}
          options={JOINERS}
          onChange={(next) => onChange({ joiner: next, rows })}
        />
      )}
      {rows.map(line)}
      <div className="row">
        {fresh ? (
          <Button variant="link" className="add-condition" icon={Plus} onClick={() => write(withRow(rows, fresh))}>
            Add condition
          </Button>
        ) : (
          <span className="muted">Add a variable or a body to test.</span>
        )}
        {fresh && rows.length > 0 && (
          <Button
            variant="link"
            icon={Plus}
            onClick={() => write(withRow(rows, { joiner: joiner === "and" ? "or" : "and", rows: [fresh, fresh] }))}
          >
            Add group
          </Button>
        )}
        <span className="spacer" />
        {children}
      </div>
    </>
  );
}

interface ConditionEditorProps {
  value: string | undefined;
  onChange(text: string | undefined): void;
  problems: readonly Problem[];
}

/** Pickers and text are two views of the one expression. */
export function ConditionEditor({ value, onChange, problems }: ConditionEditorProps) {
  const terms = useTerms();
  const [asText, setAsText] = useState(false);
  const toggle = (
    <Button variant="link" className="quiet" onClick={() => setAsText(!asText)}>
      {asText ? "Use pickers" : "Edit as text"}
    </Button>
  );
  return (
    <>
      {asText ? (
        <>
          <div className="row">
            <ExpressionField
              label="Condition as text"
              placeholder="health < 30 and not alert"
              expected={CONDITION}
              value={value ?? ""}
              onCommit={(text) => onChange(text.trim() || undefined)}
            />
          </div>
          <div className="row">
            <span className="spacer" />
            {toggle}
          </div>
        </>
      ) : (
        <Group
          condition={readCondition(value, (subject) => canPick(subject, terms))}
          onChange={(next) => onChange(writeCondition(next))}
        >
          {toggle}
        </Group>
      )}
      <Messages problems={problems} />
    </>
  );
}
