import { Plus, X } from "lucide-react";
import {
  detailLevelSchema,
  MAX_DETAIL_LEVELS,
  MAX_THINK_INTERVAL,
  type Thinking,
  thinkingSchema,
} from "../../../../schemas/formats/thinking.ts";
import { withEntry } from "../../../model/document/index.ts";
import { SchemaForm } from "../../../ui/forms/schema-form.tsx";
import { Button, IconButton, Section } from "../../../ui/index.ts";

type Levels = NonNullable<Thinking["levels"]>;

/** An agent type's think rate and levels of detail. */
export function ThinkingSection({
  value = {},
  onChange,
}: {
  value?: Thinking;
  onChange(next: Thinking, title: string): void;
}) {
  const { levels = [], every = 1 } = value;
  const setLevels = (next: Levels) => onChange({ ...value, levels: next }, "Levels of detail");
  const last = levels.at(-1) ?? { beyond: 0, every };
  const further = { beyond: last.beyond + 30, every: Math.min(MAX_THINK_INTERVAL, 4 * last.every) };
  return (
    <Section title="Thinking">
      <SchemaForm
        schema={thinkingSchema}
        value={value}
        omit={levels.length === 0 ? ["hysteresis"] : []}
        onChange={(key, next, title) => onChange(withEntry(value, key, next), title)}
      />
      {levels.map((level, at) => (
        <fieldset key={at} className="form-group" aria-label={`Level of detail ${at + 1}`}>
          <div className="row">
            <span className="spacer">Level of detail {at + 1}</span>
            <IconButton
              small
              icon={X}
              label="Remove level of detail"
              onClick={() => setLevels(levels.toSpliced(at, 1))}
            />
          </div>
          <SchemaForm
            schema={detailLevelSchema}
            value={level}
            onChange={(key, next) => setLevels(levels.with(at, { ...level, [key]: next }))}
          />
        </fieldset>
      ))}
      <div className="row">
        <Button
          variant="link"
          icon={Plus}
          disabled={levels.length >= MAX_DETAIL_LEVELS}
          onClick={() => setLevels([...levels, further])}
        >
          Add level of detail
        </Button>
      </div>
    </Section>
  );
}
