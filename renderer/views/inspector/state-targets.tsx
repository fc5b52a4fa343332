import { X } from "lucide-react";
import { use } from "react";
import { indexOf, lineage } from "../../model/graph/scene/behaviour-index.ts";
import { Field, IconButton, type Option, Select } from "../../ui/index.ts";
import { Inspected } from "./fields/inspected.ts";

interface StateTargetsProps {
  label: string;
  /** What each further state is labelled. */
  furtherLabel: string;
  placeholder: string;
  ids: readonly string[];
  options: Option[];
  onChange(ids: readonly string[]): void;
}

/** One state, or one in each of several parallel regions. */
export function StateTargets({ label, furtherLabel, placeholder, ids, options, onChange }: StateTargetsProps) {
  const index = indexOf(use(Inspected).behaviour);

  function canBeTogether(a: string, b: string): boolean {
    const holders = lineage(index.get(b));
    const shared = lineage(index.get(a)).find((visit) => holders.includes(visit));
    return shared?.kind === "state" && shared.element.kind === "parallel" && ![a, b].includes(shared.element.id);
  }

  const further = ids.length === 0 ? [] : options.filter(({ value }) => ids.every((id) => canBeTogether(id, value)));
  return (
    <>
      <Field label={label}>
        <Select
          {...{ label, placeholder, options }}
          value={ids[0]}
          onChange={(next) => onChange([next, ...ids.slice(1)])}
          onClear={() => onChange([])}
        />
      </Field>
      {ids.slice(1).map((each, at) => (
        <Field key={each} label={furtherLabel}>
          <Select
            label={furtherLabel}
            value={each}
            options={options}
            onChange={(next) => onChange(ids.with(at + 1, next))}
          />
          <IconButton small icon={X} label="Remove target" onClick={() => onChange(ids.toSpliced(at + 1, 1))} />
        </Field>
      ))}
      {further.length > 0 && (
        <Field label={furtherLabel} hint="A state in another parallel region.">
          <Select
            label="Add a state in another region"
            placeholder="Another region…"
            value={undefined}
            options={further}
            onChange={(next) => onChange([...ids, next])}
          />
        </Field>
      )}
    </>
  );
}
