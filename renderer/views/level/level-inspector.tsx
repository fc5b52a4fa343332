import { useDocument, useProject, useSelectedIds } from "../../model/document/index.ts";
import { placedSlots } from "../../model/level/placed-slots.ts";
import { shapesOf } from "../../model/world/objects/shapes.ts";
import { Section } from "../../ui/index.ts";
import { SelectionActions } from "./board/selection-actions.tsx";
import { SlotFields } from "./formation/slot-fields.tsx";
import { LevelSettings } from "./level-settings.tsx";
import { EditFormationButton, ObjectInspector } from "./object-inspector.tsx";

export function LevelInspector({ path }: { path: string }) {
  const level = useDocument("level", path);
  const ids = useSelectedIds(path);
  // Slots live in other files.
  useProject();
  if (!level) return null;
  const objects = level.objects?.filter(({ id }) => ids.includes(id)) ?? [];
  const slots = placedSlots(shapesOf(level)).filter(({ id }) => ids.includes(id));
  const [[object], [placed]] = [objects, slots];

  if (objects.length + slots.length > 1) {
    return (
      <Section title={`${objects.length + slots.length} selected`} actions={<SelectionActions />}>
        <p className="message">Drag any of them to move them all.</p>
      </Section>
    );
  }
  if (object) return <ObjectInspector key={object.id} {...{ path, level, object }} />;
  if (!placed) return <LevelSettings path={path} level={level} />;
  return (
    <Section title={`Slot ${placed.order + 1} of ${placed.placement.formation}`} actions={<SelectionActions />}>
      <SlotFields key={placed.id} path={placed.path} slots={[placed.slot]} />
      <div className="board-buttons">
        <EditFormationButton name={placed.placement.formation} />
      </div>
    </Section>
  );
}
