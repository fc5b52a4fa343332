import { FORMATS } from "../../../../schemas/formats/kinds.ts";
import { editFile, setField, useDocument, useSelectedIds } from "../../../model/document/index.ts";
import { SchemaForm } from "../../../ui/forms/schema-form.tsx";
import { Messages, Section } from "../../../ui/index.ts";
import { useProblemsOf } from "../board/problems.ts";
import { SelectionActions } from "../board/selection-actions.tsx";
import { SlotFields } from "./slot-fields.tsx";

export function FormationInspector({ path }: { path: string }) {
  const formation = useDocument("formation", path);
  const ids = useSelectedIds(path);
  const problems = useProblemsOf(path, undefined);
  if (!formation) return null;
  const slots = formation.slots?.filter(({ id }) => ids.includes(id)) ?? [];
  if (slots.length > 0) {
    return (
      <Section title={slots.length === 1 ? "Slot" : `${slots.length} slots`} actions={<SelectionActions />}>
        <SlotFields key={ids.join()} path={path} slots={slots} />
      </Section>
    );
  }
  const change = (key: string, value: unknown, title: string) =>
    editFile("formation", path, `Change ${title.toLowerCase()}`, (draft) => setField(draft, key, value));
  return (
    <Section title="Formation">
      <Messages problems={problems} />
      <SchemaForm schema={FORMATS.formation.schema} value={formation} onChange={change} />
    </Section>
  );
}
