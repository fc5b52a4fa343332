import type { FormationSlot } from "../../../../schemas/formats/formation.ts";
import { FORMATS } from "../../../../schemas/formats/kinds.ts";
import { editFile, setField } from "../../../model/document/index.ts";
import { SchemaForm } from "../../../ui/forms/schema-form.tsx";
import { Field, Messages, NumberField, TextField } from "../../../ui/index.ts";
import { useProblemsOf } from "../board/problems.ts";

const slotSchema = FORMATS.formation.schema.shape.slots.unwrap().element;

/** Of several slots it sets rank and role, and shows each only where they agree. */
export function SlotFields({ path, slots }: { path: string; slots: readonly FormationSlot[] }) {
  const [first] = slots;
  const problems = useProblemsOf(path, first?.id);
  const change = (key: string, value: unknown) =>
    editFile("formation", path, "Change a slot", (draft) => {
      for (const slot of draft.slots ?? []) if (slots.some(({ id }) => id === slot.id)) setField(slot, key, value);
    });
  const shared = <Value,>(read: (slot: FormationSlot) => Value) =>
    first && slots.every((slot) => read(slot) === read(first)) ? read(first) : undefined;

  if (first && slots.length === 1) {
    return (
      <>
        <Messages problems={problems} />
        <SchemaForm schema={slotSchema} value={first} onChange={change} />
      </>
    );
  }
  const role = shared((slot) => slot.role ?? "");
  return (
    <>
      <Field label="Rank">
        <NumberField
          label="Rank"
          whole
          min={1}
          placeholder="Mixed"
          value={shared((slot) => slot.rank ?? 1)}
          onCommit={(rank) => change("rank", rank)}
        />
      </Field>
      <Field label="Role">
        <TextField
          label="Role"
          placeholder={role === undefined ? "Mixed" : ""}
          value={role ?? ""}
          onCommit={(text) => change("role", text || undefined)}
        />
      </Field>
    </>
  );
}
