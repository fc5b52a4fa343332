import { FlipHorizontal2, FlipVertical2 } from "lucide-react";
import { useState } from "react";
import { editFile, useDocument } from "../../../model/document/index.ts";
import { arrangeSlots, mirrorSlots } from "../../../model/level/formation-edits.ts";
import { PRESETS, type Preset, presetPlaces } from "../../../model/level/formation-presets.ts";
import { Button, Field, IconButton, NumberField, Section, sentenceCase, toast } from "../../../ui/index.ts";
import { BoardView } from "../board/board-view.tsx";
import { selectedIn } from "../board/selection.ts";
import { FillOrder } from "./fill-order.tsx";
import { addAndSelect, formationBoard, slotsAt } from "./formation-board.ts";

const MOST_PRESET_SLOTS = 500;

/** Mirrors the selected slots, or all if none is. */
function mirror(path: string, flipped: "x" | "y"): void {
  const ids = selectedIn(path);
  const originals = slotsAt(path).filter(({ id }) => ids.length === 0 || ids.includes(id));
  const added = addAndSelect(path, "Mirror", (draft) => mirrorSlots(draft, originals, flipped));
  if (added.length === 0) toast("There is nothing to mirror: every slot has its image already.");
}

function Presets({ path }: { path: string }) {
  const slotCount = useDocument("formation", path)?.slots?.length;
  const [typedCount, setTypedCount] = useState<number>();
  const [spacing, setSpacing] = useState(5);
  const count = typedCount ?? (slotCount || 5);

  function arrange(preset: Preset): void {
    const places = presetPlaces(preset, count, spacing);
    editFile("formation", path, `Arrange as ${preset}`, (draft) => arrangeSlots(draft, places));
    setTypedCount(undefined);
    formationBoard(path).fit();
  }

  return (
    <Section title="Arrange">
      <Field label="Slots">
        <NumberField label="Slots" value={count} whole min={1} max={MOST_PRESET_SLOTS} onCommit={setTypedCount} />
      </Field>
      <Field label="Spacing">
        <NumberField label="Spacing" unit="m" value={spacing} min={0.1} max={1000} onCommit={setSpacing} />
      </Field>
      <div className="board-buttons">
        {PRESETS.map((preset) => (
          <Button key={preset} onClick={() => arrange(preset)}>
            {sentenceCase(preset)}
          </Button>
        ))}
      </div>
    </Section>
  );
}

export function FormationEditor({ path }: { path: string }) {
  const actions = (
    <>
      <IconButton icon={FlipVertical2} label="Mirror left and right" onClick={() => mirror(path, "x")} />
      <IconButton icon={FlipHorizontal2} label="Mirror up and down" onClick={() => mirror(path, "y")} />
    </>
  );
  return (
    <BoardView key={path} board={formationBoard(path)} label="Formation canvas" actions={actions}>
      <aside className="board-side formation-side">
        <Presets path={path} />
        <FillOrder path={path} />
      </aside>
    </BoardView>
  );
}
